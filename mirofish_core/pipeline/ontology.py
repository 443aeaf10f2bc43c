"""Step 1: the kinds of actor and link to look for."""

from mirofish_core.documents.sources import load_documents, require_documents
from mirofish_core.models.spending import Estimate
from mirofish_core.ontology.designer import Designer
from mirofish_core.ontology.model import ModelDesigner, estimate_design
from mirofish_core.ontology.offline import OfflineDesigner
from mirofish_core.ontology.schema import Ontology
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.files import write_model
from mirofish_core.workspace.project import Project


class MakeOntology(Task[Ontology]):
    title = "Choosing the types"

    def run(self, kit: Toolkit) -> Ontology:
        everything = require_documents(kit.project)
        # The types go into every document's request and onto the cast, so they must tell no secret.
        documents = [each for each in everything if not each.private] or everything
        designer: Designer = kit.choose(
            with_model=lambda gateway: ModelDesigner(gateway, kit.progress),
            offline=OfflineDesigner,
            paste=False,
        )
        ontology = designer.design(documents, kit.project.info().question)
        write_model(kit.project.ontology_path, ontology)
        kit.project.mark_built("ontology")
        return ontology

    def estimate(self, project: Project) -> Estimate:
        return estimate_design(load_documents(project))
