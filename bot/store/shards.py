"""Keeping two processes off the same servers' files."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.refusal import Refusal


@contextmanager
def holding_shards(data_dir: Path, count: int, ids: Iterable[int]) -> Iterator[None]:
    """Lock these shards against other processes for the length of the block.

    The system drops these locks when the process ends, however it ends.
    """
    with ExitStack() as held:
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            for shard in ids:
                held.enter_context(_lock(data_dir / f"shard-{shard}-of-{count}.lock"))
            # Another shard count divides the servers differently, so any two such overlap.
            for other in data_dir.glob("shard-*.lock"):
                if not other.name.endswith(f"-of-{count}.lock"):
                    with _lock(other):
                        pass
        except Timeout as taken:
            shard_name = Path(taken.lock_file).stem.replace("-", " ")
            raise Refusal(
                f"Another tourneybot is already running {shard_name} on {data_dir}. Stop it first."
            ) from None
        except OSError as error:
            raise Refusal(f"Cannot use the data folder {data_dir}: {error.strerror}.") from None
        yield


def _lock(path: Path) -> FileLock:
    return FileLock(path, blocking=False, mode=0o600)
