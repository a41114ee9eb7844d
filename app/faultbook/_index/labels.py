"""Facet values as the index's labels."""

from faultbook._results.search import FACETS, Facet, FacetValue

_MOST_VALUES = 20


def label(facet: str, value: str) -> str:
    return f"{facet}:{' '.join(value.split())}"


def by_facet(label_counts: dict[str, int]) -> dict[Facet, list[FacetValue]]:
    facets: dict[str, list[FacetValue]] = {facet: [] for facet in FACETS}
    for name, count in sorted(label_counts.items(), key=lambda item: (-item[1], item[0])):
        facet, _, value = name.partition(":")
        if len(facets[facet]) < _MOST_VALUES:
            facets[facet].append(FacetValue(value=value, count=count))
    return {facet: facets[facet] for facet in FACETS}
