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
