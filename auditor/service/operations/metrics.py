"""Prometheus metrics. Every label has a few fixed values, so the series never multiply."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import generate_latest
from prometheus_client.registry import Collector

from auditor.engine.queues import QUEUES
from auditor.results.reports.audit import AuditStatus, ClipStatus
from auditor.service.operations.records import Health
from auditor.store.census import Census

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)
_QUANTILES = (0.5, 0.95)


class Metrics:
    """What this process counts, which each scrape joins with what the database says."""

    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._requests = Counter(
            "auditor_http_requests",
            "Requests answered.",
            ("method", "route", "status"),
            registry=self._registry,
        )
        self._seconds = Histogram(
            "auditor_http_request_seconds",
            "Time to answer, with any wait that was asked for.",
            ("method", "route"),
            buckets=_BUCKETS,
            registry=self._registry,
        )

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests.labels(method, route, status).inc()
        self._seconds.labels(method, route).observe(seconds)

    def text(self, health: Health, in_hand: Mapping[str, int] | None, census: Census | None) -> str:
        up = {part: state == "ok" for part, state in health.checks.items()}
        # Each counter comes with a series of the time it began, which nobody needs.
        found = [*self._registry.collect(), _gauge("up", "Whether it works.", "part", up, up)]
        for metric in found:
            metric.samples = [s for s in metric.samples if not s.name.endswith("_created")]
        if in_hand is not None:
            said = "What this process is working on."
            found.append(_gauge("work_in_hand", said, "queue", QUEUES, in_hand))
        if census is not None:
            found += _of_all_processes(census)
        return generate_latest(_Collected(found)).decode()


class _Collected(Collector):
    def __init__(self, metrics: list[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> list[Metric]:
        return self._metrics


def _of_all_processes(census: Census) -> Iterator[Metric]:
    yield _gauge("queue_depth", "Clips waiting or in hand.", "queue", QUEUES, census.waiting)
    yield _gauge("workers", "Live processes that take its work.", "queue", QUEUES, census.workers)
    yield _gauge("runs", "Stored runs and audits.", "status", get_args(AuditStatus), census.runs)
    yield _gauge("clips", "Stored clips.", "status", get_args(ClipStatus), census.clips)
    yield CounterMetricFamily("auditor_spent_dollars", "Surely spent by all runs.", census.spent)
    stages = GaugeMetricFamily(
        "auditor_stage_seconds",
        "Time for a clip, over the latest clips of the last day's runs.",
        labels=("stage", "queue", "quantile"),
    )
    for place, seconds in sorted(census.seconds.items()):
        ranked = sorted(seconds)
        for share in _QUANTILES:
            stages.add_metric((*place, str(share)), ranked[math.ceil(share * len(ranked)) - 1])
    yield stages


def _gauge(
    name: str, said: str, label: str, keys: Iterable[str], values: Mapping[str, float]
) -> Metric:
    gauge = GaugeMetricFamily(f"auditor_{name}", said, labels=(label,))
    for key in keys:
        gauge.add_metric((key,), float(values.get(key, 0)))
    return gauge
