from hypothesis import given
from hypothesis import strategies as st

from wordlists.packed import PackedWords


@given(st.lists(st.text("abc", min_size=3, max_size=3)), st.text("abcd", max_size=4))
def test_it_behaves_as_a_set(words, asked):
    packed = PackedWords(words, 3)
    assert list(packed) == sorted(set(words))
    assert all(word in packed for word in words)
    assert (asked in packed) == (asked in words)
    assert packed - {asked} == set(words) - {asked}
