# For each clip, a cue that it shows beside a wrong rendering that it does not, for `context` and
# then for `behavior`. Model-written and model-labelled, from frames, before any judge saw them.
maven_00:
  - [red rock cliffs fall away behind the player, green rice terraces lie behind the player]
  - [the player stands and strums a guitar on a strap, the player sits and bows a fiddle]
maven_01:
  - [the food lies on a white plate, the food lies in a bamboo steamer]
  - [the diner lifts food with chopsticks, the diner lifts food with a fork]
maven_02:
  - [stone columns and a harbour lie behind the diner, red lanterns hang behind the diner]
  - [the cake is held in chopsticks, the cake is cut into wedges with a knife]
maven_03:
  - [a long zither lies flat before the player, a small lute rests upright on the player's lap]
  - [the player sits and plucks the strings, the player stands and beats with mallets]
maven_04:
  - [the porridge is served in a clay bowl, the porridge is served on a banana leaf]
  - [the diner scoops with a wooden spoon, the diner scoops with the fingers]
maven_05:
  - [the dance takes place on a canyon rim, the dance takes place in a village square]
  - [one dancer spins with raised arms, dancers link arms in a line]
maven_06:
  - [the flatbread is topped with cheese and tomato, the flatbread is plain and dusted with flour]
  - [the diner bites a slice held in the hands, the diner cuts a slice with knife and fork]
maven_07:
  - [the food is a long soft bun, the food is a bowl of noodles]
  - [the diner eats from one hand, the diner eats from a plate at a table]
maven_08:
  - [plump rolls are heaped on a plate, thin noodles fill a deep bowl]
  - [the diner eats with a fork, the diner eats with chopsticks]
maven_09:
  - [the instrument has a round white drum-like body, the instrument has a triangular wooden body]
  - [the player strums while seated, the player dances while drumming]
maven_10:
  - [a stone wall stands behind the diner, a shingled wooden church stands behind the diner]
  - [the diner eats with the fingers, the diner eats with a spoon]
maven_11:
  - [the instrument lies on bare rock, the instrument stands on a lit stage]
  - [the player sits on the ground facing away, the player stands facing an audience]
maven_12:
  - [faces are carved in the cliff behind, a waterfall pours down the cliff behind]
  - [the player strums with a bare hand, the player draws a bow across the strings]
maven_13:
  - [a green statue stands on a pedestal behind, a tiered pagoda stands behind]
  - [the dancer waves colourful fans, the dancer swings a sword]
maven_14:
  - [red walls carry yellow tiled roofs, whitewashed walls carry blue domes]
  - [one dancer lifts both arms overhead, dancers hold hands in a circle]
maven_15:
  - [the dance takes place in a wooden room, the dance takes place on an open lawn]
  - [the dancer spins with a flaring skirt, the dancer swirls long silk ribbons from the hands]
maven_16:
  - [the pastry is layered like a sandwich, the pastry is round with a pressed pattern]
  - [the diner bites food held in the fingers, the diner sips tea from a cup]
maven_17:
  - [forested hills lie behind the dancer, a turreted castle stands behind the dancer]
  - [a lone dancer whirls on the spot, a ring of dancers steps sideways]
maven_18:
  - [yellow food fills a small clay bowl, white rice fills a lacquer box]
  - [the diner leans over the bowl with a spoon, the diner tears bread with both hands]
maven_19:
  - [the dance takes place in a palace courtyard, the dance takes place in a barn]
  - [one dancer twirls a long skirt, dancers hop in a line with hands on shoulders]
factv_11_cvx:
  - [the statue is green and wears a spiked crown, the statue is white and bareheaded]
factv_14_cvx:
  - [the pyramid rises to a point, the pyramid has a stairway and a temple on top]
factv_15_cvx:
  - [fluted columns carry a flat stone beam, round arches carry a dome]
factv_28_cvx:
  - [the statue raises one arm, the statue holds both arms straight out]
factv_29_cvx:
  - [the tower is solid masonry with spires, the tower is an open iron lattice]
factv_2_cvx:
  - [the mountain is one even cone under snow, the mountain is a jagged range of bare peaks]
factv_30_cvx:
  - [tiers of arches curve round an oval ruin, straight rows of columns line a square temple]
factv_34_cvx:
  - [roast food is piled on white plates, raw fish is laid on wooden boards]
factv_38_cvx:
  - [red canopies shade a daytime crowd, paper lanterns glow over a night-time crowd]
  - [people stand close with raised hands, people kneel in rows with bowed heads]
factv_38_gen2:
  - [strings of lanterns hang overhead, fireworks burst overhead]
  - [a large crowd stands and walks about, a few people sit at a meal]
factv_39_cvx:
  - [the mascot is furry with a clown's face, the mascot is a goat made of straw]
  - [people crowd round a costumed figure, people sit in pews and sing]
factv_39_gen2:
  - [the mascot is a teddy bear, the mascot is a goat made of straw]
  - [a crowd faces a waving figure, couples dance round a tree]
factv_21_gen2:
  - [smoke drifts over an open field, rain falls on a castle wall]
  - [soldiers stand in a long line, two swordsmen fight a duel]
