"""Text that no honest page would send."""

from hypothesis import strategies as st

ODDITIES = [
    *["", " ", "\0", "a\0b", "\r\n", "%", "%s", "{0}", "../..", "//[", "<b>", "\u202e", "🚢"],
    *["-1", "1.5", "1e999", "NaN", "0x10", "1_0", "9" * 20, "9" * 5000, "-" * 3000],
    *["²", "①", "½", "٣٣", "३३", "ǅ", "ß" * 20, "ﷺ" * 20],
    *["null", "true", "[]", '{"a": 1}', "A0", "Z99", "A1-", "A1-B2", "A" + "9" * 5000],
]
junk = st.one_of(
    st.sampled_from(ODDITIES),
    st.integers(min_value=1000).map(str),
    # The last character keeps chance from spelling a move.
    st.text(max_size=30).map("{}§".format),
)
