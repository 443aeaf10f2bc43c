"""Settings: the language model, the spending cap, and the rest folded away."""

import streamlit as st
from pydantic import SecretStr

from mirofish_core.models.connection import PRESETS, check_connection, list_models
from mirofish_core.pipeline.costs import spending
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import (
    PASTE,
    Settings,
    fixed_names,
    home,
    load_settings,
    preview_settings,
    save_settings,
)
from pages.widgets.context import current_project
from pages.widgets.text import plain, shown_errors

OFFLINE, BY_PASTE, OTHER = "Offline", "Paste mode", "Other"
WITHOUT_ENDPOINT = {
    OFFLINE: "Small local models read your documents, and agents speak in the sources' own words. "
    "Nothing leaves this computer.",
    BY_PASTE: "Use any chat assistant, with no key. MiroFish shows a message to copy, and you "
    "paste the reply back: three times from ordinary documents to a world. Your documents' text "
    "goes wherever you paste it.",
}
LANGUAGES = {"en": "English", "es": "Spanish", "zh": "Chinese"}
LOCAL_PURPOSES = {"names": "Names", "entailment": "Stance and types", "embedding": "Meaning"}


class SettingsForm:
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


def current_provider(settings: Settings) -> str:
    if not settings.has_endpoint:
        return BY_PASTE if settings.pastes else OFFLINE
    return provider_at(settings.llm_base_url)


def provider_at(address: str) -> str:
    return next((name for name, preset in PRESETS.items() if preset.base_url == address), OTHER)


def no_endpoint_fields(form: SettingsForm, provider: str) -> None:
    st.caption(WITHOUT_ENDPOINT[provider])
    if "LLM_MODEL_NAME" in fixed_names() and provider != current_provider(form.settings):
        st.warning("The environment or `.env` sets `LLM_MODEL_NAME`. Change it there.")
    form.changes["LLM_MODEL_NAME"] = PASTE if provider == BY_PASTE else ""
    if form.settings.has_endpoint:
        form.changes["LLM_LAST_MODEL_NAME"] = form.settings.llm_model_name


def model_name_field(form: SettingsForm, provider: str, same_server: bool) -> None:
    """A list once the server has given one, and otherwise a box to type in."""
    settings = form.settings
    saved = settings.llm_model_name if settings.has_endpoint else settings.llm_last_model_name
    name, served = saved * same_server, st.session_state.get(f"models at {provider}")
    if served and "LLM_MODEL_NAME" not in fixed_names():
        place = served.index(name) if name in served else None
        picked = st.selectbox("Model name", served, place, accept_new_options=True)
        form.changes["LLM_MODEL_NAME"] = picked or ""
    else:
        form.field("LLM_MODEL_NAME", "Model name", "Or press List models.", suggested=name)


def endpoint_fields(form: SettingsForm, provider: str) -> None:
    same_server = provider == provider_at(form.settings.llm_base_url)
    preset = PRESETS.get(provider)
    hint = preset.hint if preset else "Any server that speaks OpenAI's chat API."
    st.caption(f"{hint} Your documents' text is sent to this address.")
    fresh = None if same_server else preset
    address, model, key = st.columns(3)
    with address:
        form.field("LLM_BASE_URL", "Address", suggested=fresh and fresh.base_url)
    with model:
        model_name_field(form, provider, same_server)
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


def cap_fields(form: SettingsForm) -> None:
    fields = [
        ("LLM_TOKEN_CAP", "Token cap per project", "At the cap a job pauses until you raise it."),
        ("LLM_MONEY_CAP", "Money cap per project", "Optional. Needs the prices."),
        ("LLM_INPUT_PRICE", "Price per million tokens in", "In any currency."),
        ("LLM_OUTPUT_PRICE", "Price per million tokens out", "In the same currency."),
    ]
    for column, field in zip(st.columns(4), fields, strict=True):
        with column:
            form.field(*field)


def other_fields(form: SettingsForm) -> None:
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


def save(form: SettingsForm, has_endpoint: bool) -> None:
    if has_endpoint and not preview_settings(form.changes).llm_model_name:
        raise UserError("Enter the model's name, or press List models. Nothing was saved.")
    save_settings(form.changes)
    said = "Saved. It applies to the next job you start or resume."
    if has_endpoint:
        said += " A key is stored." if load_settings().llm_api_key else " No key is stored."
    st.session_state.update(saves=st.session_state.get("saves", 0) + 1, just_saved=said)
    st.rerun()


def main() -> None:
    st.title("Settings")
    form = SettingsForm(load_settings())
    current, choices = current_provider(form.settings), [*WITHOUT_ENDPOINT, *PRESETS, OTHER]
    provider = st.pills("Language model", choices, default=current, required=True) or current
    has_endpoint = provider not in WITHOUT_ENDPOINT
    # Outside a form, a key is lost when Tab moves to its box's own "show" button and not out of it.
    with st.form("settings", border=False):
        (endpoint_fields if has_endpoint else no_endpoint_fields)(form, provider)
        other_fields(form)
        with st.container(horizontal=True):
            saving = st.form_submit_button("Save", type="primary")
            listing = has_endpoint and st.form_submit_button("List models")
            testing = has_endpoint and st.form_submit_button("Test connection")
    with shown_errors():
        if saving:
            save(form, has_endpoint)
        if listing:
            st.session_state[f"models at {provider}"] = list_models(preview_settings(form.changes))
            st.rerun()
        if testing:
            with st.spinner("Asking the model…"):
                seconds = check_connection(preview_settings(form.changes))
            st.success(f"Connected. The model gave a valid answer in {seconds:.1f} s.")
    if said := st.session_state.pop("just_saved", ""):
        st.success(said)
    show_spending()
    st.caption(f"Settings and projects are kept in {plain(home())}.")


main()
