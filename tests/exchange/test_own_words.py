import pytest

from trip_designer.exchange.own_words import own_words_and_paste

MAIL = "Hotel Santa Maria\nConfirmation 4471.902.338\nCheck-in 22 April 2027"


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("{words}\n\n{mail}", "Both Irish passports. Here's two more"),
        ("{words}\n\n{mail}", "ホテルを予約しました"),
        ("{words}\n{mail}", "Tom got these"),
        ("{words}: {mail}", "got the hotel"),
        ("{mail}\n\n{words}", "Is breakfast included?"),
    ],
)
def test_a_remark_is_told_from_the_paste(layout, words):
    assert own_words_and_paste(layout.format(words=words, mail=MAIL)) == (words, MAIL)


@pytest.mark.parametrize(
    "opening",
    ["", "Booking Confirmation\n\n", "Hi there,\n\n", "Subject: your stay\n\n", "Your booking is confirmed\n"],
)
def test_a_mails_own_opening_is_no_remark(opening):
    assert own_words_and_paste(opening + MAIL) == ("", opening + MAIL)
