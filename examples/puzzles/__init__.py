"""Each problem's puzzles, easiest first: name, title, the task, and the one new idea it needs."""

PUZZLE_LISTS = {
    "billiards": [
        (
            "first-hits",
            "First hits",
            "Leave as few balls as you can, and watch which place each hit empties.",
            "However many balls move, the table loses only the place that you hit.",
        ),
        (
            "corner",
            "The corner",
            "Any of these balls can be hit. Not all of them should be hit first.",
            "A corner holds its row and its column together, so clear the ends before it.",
        ),
        (
            "long-shot",
            "A long shot",
            "Two balls nearly touch, and the rest are far away. Leave as few as you can.",
            "Distance means nothing: two balls are linked whenever they share a row or a column.",
        ),
        (
            "strangers",
            "Strangers",
            "How few can remain? Decide before you start.",
            "Balls that no chain of links joins can never meet, so one of each group must stay.",
        ),
        (
            "ring",
            "No loose ends",
            "Every ball here has two partners. Where do you begin?",
            "Any one ball of a ring can go. What is left is a path, and a path has ends.",
        ),
        (
            "inside-out",
            "Inside out",
            "It is natural to tidy a table from its edges. Try it.",
            "A loose end is a matter of links, not of position: it can lie in the very middle.",
        ),
        (
            "spectacles",
            "Spectacles",
            "Which ball would be missed least?",
            "Few partners do not make a ball safe. It is safe if its group stays whole without it.",
        ),
        (
            "tangle",
            "The tangle",
            "Twenty balls, and no rule of thumb works. Find a method that always does.",
            "Pick a survivor in each group, grow a tree of links from it, and hit the leaves "
            "first. That is the whole solution.",
        ),
    ],
    "balloon": [
        (
            "skewers",
            "Two skewers",
            "Pop all six with two shots. Turn the scene before you fire.",
            "A shot is a whole line, so look for balloons in line, not for close neighbours.",
        ),
        (
            "patience",
            "Patience",
            "Two lines, two shots. The scores in the table decide the rest.",
            "Fire first at the line that loses most by waiting, not at the one that earns most.",
        ),
        (
            "lone-shot",
            "The odd one out",
            "Two shots could pop everything, and you have three.",
            "A shot may pop a single balloon, which takes it out of its line at its best moment.",
        ),
        (
            "early-night",
            "An early night",
            "You have four shots. Make the most of them.",
            "The game ends with the last balloon. A shot that you do not need can stay unfired.",
        ),
        (
            "crossroads",
            "Crossroads",
            "Three lines, and two of them share a balloon. Which goes first?",
            "No balloon can be spared: where lines cross, the earlier shot takes it.",
        ),
        (
            "waiting-move",
            "Nothing to gain",
            "The richest scores come late, and no shot may miss.",
            "A shot that earns nothing can be the best, if it moves the others to better turns.",
        ),
        (
            "decoy",
            "Four in a row",
            "Every score is 1. Just pop all eleven with four shots.",
            "The longest line can be a trap: what counts is how well the rest lines up.",
        ),
        (
            "grand-finale",
            "Grand finale",
            "Ten balloons, four shots, and only one plan reaches the best score.",
            "No rule of thumb is safe. Try each balloon and each line as the next shot, and "
            "keep the best: that is the whole solution.",
        ),
    ],
}
