from django.db import models


class S3Export(models.Model):
    """The latest export to an address. It holds every school's figures, so no school owns it."""

    address = models.CharField(max_length=600, primary_key=True)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)  # null while it runs
    lease_until = models.DateTimeField(null=True)
    error = models.TextField(blank=True)
    succeeded_at = models.DateTimeField(null=True)
    workflows = models.PositiveIntegerField(null=True)  # in the last one that succeeded

    def __str__(self) -> str:
        return self.address
