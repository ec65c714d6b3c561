"""One measure of a result that suits any number of players."""

from engine import Record


def margin(record: Record, seat: int) -> float:
    """A seat's points less the mean of the others', found by replaying the record."""
    scores = record.replay().scores
    return (len(scores) * scores[seat] - sum(scores)) / (len(scores) - 1)
