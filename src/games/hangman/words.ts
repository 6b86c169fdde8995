/** Ordinary English words, spelt alike in Britain and America. */
export const BUILT_IN_WORDS: readonly string[] = `
acorn actor address advice afternoon airport album alley almond alphabet anchor angle animal ankle
answer antler apple apricot april apron arch archer arena armchair arrow artist atlas attic august
aunt author autumn avenue avocado award backpack bacon badge badger bagel baker balance balcony
ballet balloon bamboo banana bandage banjo banner barber bargain barley barn barrel basement basil
basket bathtub battery beach beacon beard beaver bedroom beehive beetle bell bench berry bicycle
birch birthday biscuit bison blanket blender blizzard blossom blouse blueberry board boat bonfire
bookcase border bottle boulder bounce bouquet bowl bracelet branch brave bread breakfast breeze
brick bridge bright broccoli bronze brook broom brother brush bubble bucket buckle budget buffalo
builder bundle burrow butter butterfly button cabbage cabin cable cactus calendar camel camera
campfire canal candle canoe canvas canyon capital captain caramel caravan cardboard careful cargo
carnival carpenter carpet carriage carrot cartoon castle cathedral cattle cave ceiling celery cellar
cello cereal chain chair chalk champion channel chapter charcoal cheerful cheese cheetah cherry
chess chestnut chicken children chimney chocolate choir chorus cinema cinnamon circle circus citizen
clarinet classroom clever cliff climate climb clock closet cloud clover clown coach coast cobweb
coconut coffee collar college column comedy comet comfort compass computer concert cookie copper
coral corner costume cottage cotton country courage cousin cradle crane crater crayon cream creek
cricket crocodile crowd crown crumb crystal cucumber cupboard curious curtain cushion custard cycle
cymbal daffodil dairy daisy dance daughter dawn daylight december deck deer delight delta dentist
desert design desk dessert detail detective diagram diamond diary dictionary dinner dinosaur
direction discover distance doctor dolphin domino donkey doorbell dough dragon drawer dream dress
driver drizzle drum duckling dune dusk eagle early earring earth easel echo eclipse editor effort
elbow electric elephant elevator emerald empty energy engine entrance envelope equal equator eraser
errand escape evening event example exercise expert explore eyebrow fable fabric factory falcon
family famous fantasy farmer fashion father feast feather february fence fern ferry festival fiction
fiddle field figure finger finish fireplace firework flag flame flamingo flannel fleece flight float
flock floor florist flour flower flute foam folder follow football footprint forecast forest fork
fortune fossil fountain fraction frame freckle freedom freezer friday friend frog frost fruit funnel
furniture future gadget galaxy gallery gallop garage garden garlic gate gather gazelle gecko gentle
geography geyser giant gift giggle ginger giraffe glacier glass glider glimmer glitter globe glove
glue goat goggles golden goldfish goose gorilla grain grammar granite grape graph grass grateful
gravel gravity gravy green greeting grocer ground group grove growth guard guess guest guide guitar
gumdrop gymnast habit haircut hallway hammer hammock hamster handle happy harmony harp harvest hazel
headline health heart heather heaven hedge hedgehog height helicopter helmet herb heron highway
hiking hillside hinge history hobby hockey holiday hollow homework honest honey hoop horizon horn
horse hospital hotel hour house humble hundred hungry hurdle hurry iceberg icicle idea igloo iguana
image imagine index indigo insect inside instant invent invite iron island ivory jacket jaguar
january jasmine jeans jelly jellyfish jersey jewel jigsaw jockey jogger joke journal journey joyful
judge juggle juice july jump june jungle junior juniper kangaroo kayak kennel kernel ketchup kettle
keyboard keyhole kindness kingdom kitchen kite kitten kiwi knapsack knee knight knitting knock knot
knowledge koala label ladder ladle lagoon lake lamb lamp landscape language lantern laptop laugh
laundry lavender lawn layer leader leaf learn leather lecture legend lemon lemonade lentil leopard
lesson letter lettuce level lever library lifeboat lighthouse lightning lilac lily lime linen lion
liquid listen lizard llama lobster locker locket lodge lottery lounge lucky luggage lullaby lumber
lunch machine magazine magic magnet magpie mailbox mammal mammoth manager mandolin mango mansion
maple marathon marble march margin marigold market marmalade marsh mascot mask mattress maze meadow
measure medal melody melon member memory menu merchant mermaid message metal meteor method midnight
million mineral minute miracle mirror mitten mixture model modern moment monday money monkey monsoon
month monument moonlight moose morning mosaic moss mother motor mountain mouse movie muffin mural
muscle museum mushroom music mustard mystery napkin narrow nation nature necklace nectar needle
nephew nest network newspaper nickel niece night nimble noble noise noodle normal north notebook
notice novel november nugget number nurse nutmeg oasis oatmeal object oboe ocean october octopus
office olive onion opera opinion orange orbit orchard orchestra orchid organ origin ornament ostrich
otter outdoors outline oval oven overcoat owner oxygen oyster package paddle page painter palace
palm pancake panda panel panther pantry paper paprika parachute parade parcel parent park parrot
parsley parsnip partner party passage passport pasta pastry pasture patch patient pattern pavement
peach peacock peanut pear pearl pebble pedal pelican pencil penguin penny people pepper perfect
perfume person petal photograph piano pickle picnic picture pigeon pillow pilot pineapple pirate
pizza planet plank plant plastic plate platform playground pleasant plenty plum plumber pocket poem
poetry polish polite pollen pond pony poodle popcorn poppy porch porridge portrait postcard poster
potato pottery powder prairie present pretzel prince printer prism prize problem project promise
pudding puddle puffin pulley pumpkin pupil puppet puppy purple puzzle pyramid quail quality quarry
quarter quartz queen question queue quick quiet quill quilt quiz quote rabbit raccoon radar radio
radish raft railway rainbow raincoat raisin ranch ranger raspberry rattle raven reader reason recipe
record rectangle reef referee reindeer relax remember repair reptile rescue restaurant reward
rhubarb rhyme rhythm ribbon rice riddle ridge ripple river road robin robot rocket roof rooster root
rope rose rosemary round royal rubber ruby rudder ruler runner runway rustle saddle safari saffron
sailor salad salmon salt sandal sandwich sapphire sardine satchel satellite saturday sauce saucer
sausage saxophone scale scarecrow scarf scarlet scenery school science scissors scooter screen
scribble sculpture seagull seashell season seaweed second secret seed sentence september shadow
shallow shampoo shark sheep shelf shelter shepherd shield shiny shirt shoelace shore shoulder shovel
shower shrimp shuttle signal silence silk silver simple singer sister skate sketch skirt skyline
sleeve sleigh slipper slope smile smooth snack snail sneeze snowflake soap soccer socket sofa soup
south space spade spaghetti sparkle sparrow speech sphere spice spider spinach spiral splash sponge
spoon spring sprinkle sprout square squash squirrel stable stadium staircase stamp stapler starfish
station statue steam steeple sticker stomach stone stool stork storm story stove strawberry stream
street string stripe student studio submarine subway sugar suitcase summer summit sunday sunflower
sunrise sunshine supper surface surprise swallow swamp swan sweater swift swing switch sword symbol
symphony syrup system table tadpole tailor talent tambourine tangerine tangle tapestry target taxi
teacher teacup teapot telephone telescope temple tennis tent terrace thankful theory thicket thimble
thistle thought thousand thread throne thumb thunder thursday ticket tide tiger timber timetable
tinsel tiptoe tissue title toast toffee tomato tomorrow tongue toolbox toothbrush topic torch
tornado tortoise toucan tourist towel tower tractor traffic trail train trampoline travel treasure
treetop triangle tricycle trolley trombone trophy tropical trousers trout truck trumpet trunk tuba
tuesday tulip tuna tundra tunnel turkey turnip turquoise turtle twig twilight twinkle ukulele
umbrella umpire uncle unicorn uniform union unique universe unlock upstairs useful vacation vacuum
valley value vanilla vase vegetable vehicle velvet verse vessel victory video village vine vinegar
vineyard violet violin visitor vitamin vivid voice volcano volleyball volume voucher vowel voyage
wafer waffle wagon waiter wallet walnut walrus wander wardrobe warehouse warmth watch waterfall
watermelon wave weasel weather weaver wedding wednesday weekend weight welcome western whale wheat
wheel whisker whisper whistle wildlife willow windmill window winner winter wisdom wizard wolf
wombat wonder wooden woodpecker wool workshop world wreath wrench wrinkle wristwatch writer
xylophone yacht yard yarn yawn year yeast yellow yesterday yodel yoga yolk young youth zebra zero
zest zigzag zinc zipper zodiac zone zoom
`
  .trim()
  .split(/\s+/);
