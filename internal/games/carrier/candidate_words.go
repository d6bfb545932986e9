package carrier

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

var (
	titleMoods  = strings.Fields("Amber Busy Clockwork Copper Crooked Dusty Echoing Frosty Glittering Hidden Humming Lonely Misty Moonlit Mossy Quiet Rusty Secret Silver Sleepy Sunken Tangled Whistling Windy")
	titlePlaces = strings.Fields("attic bazaar burrow cavern cellar courtyard depot foundry gallery garden grotto harbour junction market mill mine orchard quarry station tower tunnel vault wharf workshop")
)

// titles names generated levels, each differently.
type titles []string

func (c target) shuffledTitles() titles {
	var all titles
	for _, i := range rand.New(rand.NewPCG(c.seed, ^uint64(c.par))).Perm(len(titleMoods) * len(titlePlaces)) {
		all = append(all, titleMoods[i%len(titleMoods)]+" "+titlePlaces[i/len(titleMoods)])
	}
	return all
}

func (t titles) nth(n int) string {
	if n < len(t) {
		return t[n]
	}
	return fmt.Sprintf("%s %d", t[n%len(t)], n/len(t)+1)
}

// tips nudge the player towards a concept.
var tips = map[string]string{
	"arrow": "Arrows steer the carrier.",
	"plus":  "A plus makes a gem one size bigger.",
	"minus": "A minus makes a gem one size smaller.",
	"split": "A split sends one kind of gem down, and lets the others go on.",
	"loop":  "You will need a track that comes round again.",
}

// brief says what there is to do, and gives a tip for the hardest concept taught.
func (d *candidate) brief() string {
	var sentences []string
	for _, e := range d.deliveries {
		gems, wants := "the "+e.gem.String(), "a "+e.want.String()
		if e.count > 1 {
			gems, wants = fmt.Sprintf("%d %vs", e.count, e.gem), e.want.String()+"s"
		} else if strings.HasPrefix(e.want.String(), "o") {
			wants = "an " + e.want.String()
		}
		if e.gem != e.want {
			gems += " as " + wants
		}
		sentences = append(sentences, gems)
	}
	text := "Deliver " + strings.Join(sentences, ", and ") + "."
	if len(d.teaches) > 0 {
		text += " " + tips[d.teaches[len(d.teaches)-1].Name]
	}
	return text
}
