package carrier

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"playproof/internal/format/phrase"
)

var (
	titleMoods  = phrase.Moods("Amber Busy Clockwork Copper Crooked Dusty Echoing Frosty Glittering Hidden Humming Lonely Misty Moonlit Mossy Quiet Rusty Secret Silver Sleepy Sunken Tangled Whistling Windy")
	titlePlaces = phrase.Places("attic bazaar burrow cavern cellar courtyard depot foundry gallery garden grotto harbour junction market mill mine orchard quarry station tower tunnel vault wharf workshop")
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
var tips = map[string]*phrase.Phrase{
	"arrow": phrase.New("Arrows steer the carrier."),
	"plus":  phrase.New("A plus makes a gem one size bigger."),
	"minus": phrase.New("A minus makes a gem one size smaller."),
	"split": phrase.New("A split sends one kind of gem down, and lets the others go on."),
	"loop":  phrase.New("You will need a track that comes round again."),
}

var bugBriefs = []*phrase.Phrase{
	phrase.New("This program needs one change."),
	phrase.New("This program needs two changes."),
	phrase.New("This program needs three changes."),
}

// brief says what there is to do, and gives a tip for the hardest concept taught. The
// page translates it sentence by sentence.
func (d *candidate) brief() string {
	gems, changes := 0, false
	for _, e := range d.deliveries {
		gems, changes = gems+e.count, changes || e.gem != e.want
	}
	sentences := []string{phrase.New("Deliver every gem to a goal that wants it.").English()}
	if gems == 1 {
		sentences[0] = phrase.New("Deliver the gem to a goal that wants it.").English()
	}
	if d.bugs > 0 {
		return bugBriefs[d.bugs-1].English() + " " + phrase.New("Run it, and watch where it goes wrong.").English()
	} else if changes {
		sentences = append(sentences, phrase.New("A gem may have to change on the way.").English())
	}
	if len(d.teaches) > 0 {
		if tip := tips[d.teaches[len(d.teaches)-1].Name]; tip != nil {
			sentences = append(sentences, tip.English())
		}
	}
	return strings.Join(sentences, " ")
}
