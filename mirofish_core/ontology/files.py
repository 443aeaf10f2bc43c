"""Loading and saving `ontology.json`."""

from mirofish_core.ontology.rules import check_edit, normalised
from mirofish_core.ontology.schema import Ontology
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import Project


def load_ontology(project: Project) -> Ontology:
    if not project.ontology_path.exists():
        raise UserError("This project has no ontology yet. Read its documents first.")
    return read_model(project.ontology_path, Ontology)


def save_ontology(project: Project, ontology: Ontology, based_on: str | None = None) -> None:
    """Keep the analyst's edit. A real change puts the graph out of date."""
    check_edit(ontology)
    tidy = normalised(ontology)
    changed = tidy != load_ontology(project)
    write_model(project.ontology_path, tidy, based_on=based_on)
    if changed:
        project.mark_edited("ontology")
