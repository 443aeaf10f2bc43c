"""Surveys of the crowd, answered at the desk."""

from mirofish_core.interview.saved import save_survey
from mirofish_core.interview.schema import Survey
from mirofish_core.interview.survey.fieldwork import conduct
from mirofish_core.interview.survey.model import ModelSurveyor, estimate_survey
from mirofish_core.interview.survey.offline import OfflineSurveyor
from mirofish_core.interview.survey.questionnaire import Questionnaire
from mirofish_core.interview.survey.surveyor import Surveyor
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.runs import load_config
from mirofish_core.workspace.project import Project


class SurveyCrowd(Task[Survey]):
    title = "Surveying the crowd"

    run_id: str
    questionnaire: Questionnaire

    def run(self, kit: Toolkit) -> Survey:
        run = kit.project.run(self.run_id)
        surveyor: Surveyor = kit.choose(with_model=ModelSurveyor, offline=OfflineSurveyor)
        kit.retry_fallbacks_next_time()
        survey = conduct(run, self.questionnaire, surveyor, kit.progress)
        save_survey(run, survey)
        return survey

    def estimate(self, project: Project) -> Estimate:
        crowd = load_config(project.run(self.run_id)).world.crowd
        return estimate_survey(min(self.questionnaire.sample, crowd.size), len(crowd.segments))
