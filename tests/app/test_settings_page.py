from mirofish_core.workspace.settings import load_settings, save_settings
from tests.support.screens import open_screen
from tests.support.scripted import KEY, ScriptedModel, refusal


def press(screen, label):
    next(button for button in screen.button if button.label == label).click().run()


def field(screen, label):
    return next(box for box in screen.text_input if box.label == label)


def test_a_preset_fills_in_its_address_and_window():
    screen = open_screen("settings")
    screen.pills[0].set_value("Ollama").run()
    press(screen, "Save")
    assert "Enter the model's name" in screen.error[0].value
    field(screen, "Model name").set_value("any")
    press(screen, "Save")
    settings = load_settings()
    assert (settings.llm_base_url, settings.llm_context_tokens) == (
        "http://localhost:11434/v1",
        4096,
    )


def test_the_connection_test_reports_both_outcomes_and_never_shows_the_key():
    with ScriptedModel() as server:
        save_settings(server.environment)
        screen = open_screen("settings")
        assert field(screen, "Key").value == ""
        press(screen, "Test connection")
        assert "Connected" in screen.success[0].value
        server.intercept = lambda asked: refusal(401, f"bad key {KEY}")
        press(screen, "Test connection")
    assert "refused the API key" in screen.error[0].value
    assert KEY not in screen.error[0].value


def test_the_server_lists_its_own_models():
    with ScriptedModel() as server:
        save_settings(server.environment)
        screen = open_screen("settings")
        press(screen, "List models")
    assert screen.selectbox[0].options == ["another", "scripted"]
    screen.selectbox[0].set_value("another")
    press(screen, "Save")
    assert load_settings().llm_model_name == "another"


def test_the_models_name_outlasts_a_time_offline_and_in_paste_mode():
    save_settings({"LLM_BASE_URL": "http://localhost:1/v1", "LLM_MODEL_NAME": "mine"})
    for provider, name in (("Offline", ""), ("Paste mode", "paste"), ("Other", "mine")):
        screen = open_screen("settings")
        screen.pills[0].set_value(provider).run()
        press(screen, "Save")
        assert load_settings().llm_model_name == name


def test_a_typed_key_and_a_cap_with_separators_are_stored(monkeypatch):
    monkeypatch.setenv("LLM_BASE_URL", "http://localhost:1/v1")
    monkeypatch.setenv("LLM_MODEL_NAME", "mine")
    screen = open_screen("settings")
    field(screen, "Key").set_value(KEY)
    field(screen, "Token cap per project").set_value("20,000")
    field(screen, "Price per million tokens in").set_value("0,150")
    press(screen, "Save")
    settings = load_settings()
    assert settings.llm_api_key.get_secret_value() == KEY
    assert (settings.llm_token_cap, settings.llm_input_price) == (20_000, 0.15)
    assert "A key is stored" in screen.success[0].value
