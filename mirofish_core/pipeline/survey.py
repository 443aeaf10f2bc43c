"""Surveys of the crowd, answered at the desk."""

from mirofish_core.audience.costs import estimate_polling
from mirofish_core.interview.saved import save_survey
from mirofish_core.interview.schema import Survey
from mirofish_core.interview.survey.fieldwork import Surveyor, conduct
from mirofish_core.interview.survey.model import ModelSurveyor
from mirofish_core.interview.survey.offline import OfflineSurveyor
from mirofish_core.interview.survey.questionnaire import Questionnaire
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline import audience
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.runs import load_config
from mirofish_core.workspace.project import Project

CHARACTERS_A_GROUP = 350


class SurveyCrowd(Task[Survey]):
    title = "Surveying the crowd"

    run_id: str
    questionnaire: Questionnaire

    def run(self, kit: Toolkit) -> Survey:
        run = kit.project.run(self.run_id)
        surveyor: Surveyor = kit.choose(
            with_model=lambda _: ModelSurveyor(audience.judge(kit)),
            offline=lambda: OfflineSurveyor(audience.local_readers(kit)[1]),
        )
        kit.retry_fallbacks_next_time()
        kit.progress.update("Asking the crowd")
        survey = conduct(run, self.questionnaire, surveyor)
        save_survey(run, survey)
        return survey

    def estimate(self, project: Project) -> Estimate:
        groups = (
            self.questionnaire.groups or load_config(project.run(self.run_id)).world.crowd.segments
        )
        return estimate_polling(2 * len(groups), CHARACTERS_A_GROUP)

    def as_text(self, result: Survey) -> str:
        from mirofish_core.interview.tables import survey_text

        return survey_text(result)
