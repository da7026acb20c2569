"""Each problem's puzzles, easiest first: name, title, the task, and the one new idea it needs."""

from solvers.i18n import _

PUZZLE_LISTS = {
    "billiards": [
        (
            "first-hits",
            _("First hits"),
            _("Leave as few balls as you can, and watch which place each hit empties."),
            _("However many balls move, the table loses only the place that you hit."),
        ),
        (
            "corner",
            _("The corner"),
            _("Any of these balls can be hit. Not all of them should be hit first."),
            _("A corner holds its row and its column together, so clear the ends before it."),
        ),
        (
            "long-shot",
            _("A long shot"),
            _("Two balls nearly touch, and the rest are far away. Leave as few as you can."),
            _(
                "Distance means nothing: two balls are linked whenever they share a row or a "
                "column."
            ),
        ),
        (
            "strangers",
            _("Strangers"),
            _("How few can remain? Decide before you start."),
            _("Balls that no chain of links joins can never meet, so one of each group must stay."),
        ),
        (
            "ring",
            _("No loose ends"),
            _("Every ball here has two partners. Where do you begin?"),
            _("Any one ball of a ring can go. What is left is a path, and a path has ends."),
        ),
        (
            "inside-out",
            _("Inside out"),
            _("It is natural to tidy a table from its edges. Try it."),
            _("A loose end is a matter of links, not of position: it can lie in the very middle."),
        ),
        (
            "spectacles",
            _("Spectacles"),
            _("Which ball would be missed least?"),
            _(
                "Few partners do not make a ball safe. It is safe if its group stays whole "
                "without it."
            ),
        ),
        (
            "tangle",
            _("The tangle"),
            _("Twenty balls, and no rule of thumb works. Find a method that always does."),
            _(
                "Pick a survivor in each group, grow a tree of links from it, and hit the leaves "
                "first. That is the whole solution."
            ),
        ),
    ],
    "balloon": [
        (
            "skewers",
            _("Two skewers"),
            _("Pop all six with two shots. Turn the scene before you fire."),
            _("A shot is a whole line, so look for balloons in line, not for close neighbours."),
        ),
        (
            "patience",
            _("Patience"),
            _("Two lines, two shots. The scores in the table decide the rest."),
            _("Fire first at the line that loses most by waiting, not at the one that earns most."),
        ),
        (
            "lone-shot",
            _("The odd one out"),
            _("Two shots could pop everything, and you have three."),
            _(
                "A shot may pop a single balloon, which takes it out of its line at its best "
                "moment."
            ),
        ),
        (
            "early-night",
            _("An early night"),
            _("You have four shots. Make the most of them."),
            _("The game ends with the last balloon. A shot that you do not need can stay unfired."),
        ),
        (
            "crossroads",
            _("Crossroads"),
            _("Three lines, and two of them share a balloon. Which goes first?"),
            _("No balloon can be spared: where lines cross, the earlier shot takes it."),
        ),
        (
            "waiting-move",
            _("Nothing to gain"),
            _("The richest scores come late, and no shot may miss."),
            _("A shot that earns nothing can be the best, if it moves the others to better turns."),
        ),
        (
            "decoy",
            _("Four in a row"),
            _("Every score is 1. Just pop all eleven with four shots."),
            _("The longest line can be a trap: what counts is how well the rest lines up."),
        ),
        (
            "grand-finale",
            _("Grand finale"),
            _("Ten balloons, four shots, and only one plan reaches the best score."),
            _(
                "No rule of thumb is safe. Try each balloon and each line as the next shot, and "
                "keep the best: that is the whole solution."
            ),
        ),
    ],
}
