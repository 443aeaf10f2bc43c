"""Settings: the language model, the spending cap, and the rest folded away."""

import streamlit as st
from pydantic import SecretStr

from mirofish_core.models.connection import PRESETS, check_connection
from mirofish_core.pipeline.costs import spending
from mirofish_core.workspace.settings import (
    Settings,
    fixed_names,
    home,
    load_settings,
    preview_settings,
    save_settings,
)
from pages.widgets.context import current_project
from pages.widgets.text import plain, shown_errors

OFFLINE, OTHER = "Offline", "Other"
LANGUAGES = {"en": "English", "es": "Spanish", "zh": "Chinese"}
LOCAL_PURPOSES = {"names": "Names", "entailment": "Stance and types", "embedding": "Meaning"}


class Form:
    """Inputs named after their variables. A saved key is never sent back to the browser."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.changes: dict[str, str] = {}
        self._fixed = fixed_names()

    def field(self, name: str, label: str, about: str = "", suggested: object = None) -> None:
        current, fixed = getattr(self.settings, name.lower()), name in self._fixed
        about = f"{about} Variable: `{name}`." + " Set in the environment or `.env`." * fixed
        if isinstance(current, SecretStr):
            hint = "Saved. Type to replace it." if current else ""
            key = f"{name}-{st.session_state.get('saves', 0)}"
            typed = st.text_input(
                label, key=key, type="password", placeholder=hint, help=about, disabled=fixed
            )
            if typed:
                self.changes[name] = typed
            return
        shown = current if fixed or suggested is None else suggested
        text = "" if shown is None else f"{shown:g}" if isinstance(shown, float) else str(shown)
        typed = st.text_input(label, text, help=about, disabled=fixed, key=f"{name}-{text}")
        if not fixed:
            self.changes[name] = typed


def model_fields(form: Form) -> bool:
    """Whether a model is chosen."""
    settings = form.settings
    known = (name for name, preset in PRESETS.items() if preset.base_url == settings.llm_base_url)
    current = next(known, OTHER) if settings.llm_model_name else OFFLINE
    choices = [OFFLINE, *PRESETS, OTHER]
    provider = st.pills("Language model", choices, default=current, required=True) or current
    if provider == OFFLINE:
        st.caption(
            "Small local models read your documents, and agents speak in the sources' own words. "
            "Nothing leaves this computer. With a language model, agents write for themselves."
        )
        if "LLM_MODEL_NAME" in fixed_names() and settings.llm_model_name:
            st.warning("The environment or `.env` sets `LLM_MODEL_NAME`. Remove it there.")
        form.changes["LLM_MODEL_NAME"] = ""
        return False
    preset = PRESETS.get(provider)
    hint = preset.hint if preset else "Any server that speaks OpenAI's chat API."
    st.caption(f"{hint} Your documents' text is sent to this address.")
    fresh = preset if provider != current else None
    address, model, key = st.columns(3)
    with address:
        form.field("LLM_BASE_URL", "Address", suggested=fresh and fresh.base_url)
    with model:
        form.field("LLM_MODEL_NAME", "Model name", suggested=fresh and fresh.model)
    with key:
        form.field("LLM_API_KEY", "Key", "Only ever sent to this address.")
    cap_fields(form)
    with st.expander("Speed, context and a second model"):
        left, middle, right = st.columns(3)
        with left:
            form.field("LLM_CONCURRENCY", "Calls at once", suggested=fresh and fresh.concurrency)
            form.field("LLM_BOOST_BASE_URL", "Second address", "For agents' turns.")
        with middle:
            window = fresh and fresh.context_tokens
            form.field("LLM_CONTEXT_TOKENS", "Context window, tokens", suggested=window)
            form.field("LLM_BOOST_MODEL_NAME", "Second model", "A cheaper one for agents' turns.")
        with right:
            form.field("LLM_TIMEOUT", "Seconds to wait for an answer")
            form.field("LLM_BOOST_API_KEY", "Second key")
    return True


def cap_fields(form: Form) -> None:
    fields = [
        ("LLM_TOKEN_CAP", "Token cap per project", "At the cap a job pauses until you raise it."),
        ("LLM_MONEY_CAP", "Money cap per project", "Optional. Needs the prices."),
        ("LLM_INPUT_PRICE", "Price per million tokens in", "In any currency."),
        ("LLM_OUTPUT_PRICE", "Price per million tokens out", "In the same currency."),
    ]
    for column, field in zip(st.columns(4), fields, strict=True):
        with column:
            form.field(*field)


def other_fields(form: Form) -> None:
    with st.expander("Local models"):
        st.caption("A Hugging Face name or a folder. Leave a field empty for the default.")
        for purpose, label in LOCAL_PURPOSES.items():
            for column, (code, language) in zip(st.columns(3), LANGUAGES.items(), strict=True):
                with column:
                    form.field(f"MIROFISH_{purpose}_MODEL_{code}".upper(), f"{label}, {language}")
    with st.expander("Zep Cloud and Dask"):
        st.caption("With a Zep key, new graphs are built there, so documents are sent to Zep.")
        key, address, dask = st.columns(3)
        with key:
            form.field("ZEP_API_KEY", "Zep key")
            if form.settings.zep_api_key and st.checkbox("Forget the Zep key"):
                form.changes["ZEP_API_KEY"] = ""
        with address:
            form.field("ZEP_BASE_URL", "Zep address", "Leave it empty for Zep Cloud.")
        with dask:
            form.field("MIROFISH_DASK_ADDRESS", "Dask scheduler", "Runs a comparison's repeats.")


def show_spending() -> None:
    project = current_project()
    if project and (steps := spending(project)):
        st.subheader(f"Spent on {plain(project.info().name)}")
        rows = [
            {
                "Step": step,
                "Calls": spent.calls,
                "Tokens": spent.tokens,
                "Money": round(spent.money, 2),
                "Unusable answers": spent.fallbacks,
            }
            for step, spent in steps.items()
        ]
        st.dataframe(rows, hide_index=True)


def main() -> None:
    st.title("Settings")
    form = Form(load_settings())
    has_model = model_fields(form)
    other_fields(form)
    with st.container(horizontal=True):
        save = st.button("Save", type="primary")
        test = has_model and st.button("Test connection")
    with shown_errors():
        if save:
            save_settings(form.changes)
            st.session_state.update(saves=st.session_state.get("saves", 0) + 1, just_saved=True)
            st.rerun()
        if test:
            with st.spinner("Asking the model…"):
                seconds = check_connection(preview_settings(form.changes))
            st.success(f"Connected. The model gave a valid answer in {seconds:.1f} s.")
    if st.session_state.pop("just_saved", False):
        st.success("Saved. It applies to the next job you start or resume.")
    show_spending()
    st.caption(f"Settings and projects are kept in {plain(home())}.")


main()
