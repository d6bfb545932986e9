package analysis

import "playproof/internal/games/puzzlescript/world"

// After is what an effect makes of a content.
func (r *Reach) After(effect *world.Effect, content Content) Content {
	switch {
	case effect.Put != world.None:
		return Content(effect.Put)
	case r.isIn(content, effect.Remove):
		return r.Empty(effect.Layer)
	}
	return content
}

// Rewrite is what an effect can really do at a site.
type Rewrite struct {
	*world.Effect
	Site *Site
	// From has the contents that it may meet.
	From []Content
	// Stops has the motions that it may end, and Starts the one that it may begin.
	Stops, Starts world.Motion
}

// Steers reports whether the layer's motion may change.
func (w *Rewrite) Steers() bool { return w.Stops|w.Starts != 0 || w.RandomMove }

// RewriteOf narrows an effect to what it may meet at its site.
func (r *Reach) RewriteOf(site *Site, effect *world.Effect) Rewrite {
	rewrite, test := Rewrite{Effect: effect, Site: site}, r.before(site, effect.Layer)
	for _, content := range test.Allowed {
		if r.MayHold(content, site.Where) {
			rewrite.From = append(rewrite.From, content)
			rewrite.Stops |= r.MotionsAt(content, site.Where) & test.motions() & effect.Stop &^ effect.Move
		}
	}
	rewrite.Starts = effect.Move &^ test.Motion
	return rewrite
}

func (r *Reach) rewritesOf(rule *Rule) (rewrites []Rewrite) {
	for _, bracket := range rule.Sites {
		for i := range bracket {
			for _, effects := range bracket[i].Outcomes {
				for j := range effects {
					rewrites = append(rewrites, r.RewriteOf(&bracket[i], &effects[j]))
				}
			}
		}
	}
	return rewrites
}
