from schools.tenancy import school_scope
from sources.documents import Document, Page
from sources.indexer import index_source
from sources.library import TASK
from sources.storage import store_source
from telemetry.workflows import run_workflow, start_workflow


def shelve(school, name, *pages):
    """Put a document in the school's library, indexed."""
    document = Document(name, tuple(Page(number, text) for number, text in enumerate(pages, 1)), paged=True)
    with school_scope(school):
        source = store_source(school, document, in_library=True)
        workflow = start_workflow(school, "index_source", TASK, input={"source": source.pk}, enqueue=False)
        source.workflow = workflow
        source.save()
    run_workflow(workflow.pk, index_source)
