"""Pictures in a notebook's output, each with a sentence for those who cannot see it."""

import base64
import io
from html import escape
from typing import Any

from ..language import tr
from ..progress import ipython

Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data and its metadata


def describe(sentence: str) -> None:
    """Show the current figure, as `plt.show()` would, with this sentence as its alt text."""
    import matplotlib.pyplot as plt
    from IPython.display import display

    if not plt.get_fignums():
        raise ValueError(
            tr("There is no figure to describe. Call show.describe in place of plt.show().")
        )
    if ipython() is None:  # a script, which goes on to save or show the figure
        return
    file, figure = io.BytesIO(), plt.gcf()
    if engine := figure.get_layout_engine():
        engine.execute(figure)
        figure.set_layout_engine(None)
    # As with bbox_inches="tight", which would go through the whole drawing twice.
    figure.savefig(file, format="png", bbox_inches=figure.get_tightbbox().padded(0.1))
    plt.close()
    data, metadata = bundle(file.getvalue(), sentence)
    display(data, metadata=metadata, raw=True)


def bundle(png: bytes, sentence: str, kind: str = "hopnet-figure") -> Bundle:
    """JupyterLab takes alt text only from HTML, and nbconvert takes it from the metadata."""
    pixels, alt = base64.b64encode(png).decode(), " ".join(sentence.split())
    html = f'<img class="{kind}" alt="{escape(alt)}" src="data:image/png;base64,{pixels}">'
    return {"text/html": html, "image/png": pixels, "text/plain": alt}, {"image/png": {"alt": alt}}
