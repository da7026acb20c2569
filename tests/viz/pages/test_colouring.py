from viz.pages.screen.colouring import colours


def test_colours_keep_their_places_across_a_long_gap():
    gap = "\n" * 20_000
    assert colours(f"int a;{gap}return 12;", "C++") == f"ttt   {' ' * len(gap)}kkkkkk nn "
