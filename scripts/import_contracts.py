"""A contract for import-linter, whose own kinds can forbid packages only by name."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """`package` imports only itself, the standard library, and the packages in `also`."""

    package = fields.StringField()
    also = fields.ListField(subfield=fields.StringField(), default=[])

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        allowed = tuple(f"{name}." for name in (self.package, *self.also, *sys.stdlib_module_names))
        breaches = [
            f"{module} imports {imported}"
            for module in sorted({self.package, *graph.find_descendants(self.package)})
            for imported in graph.find_modules_directly_imported_by(module)
            if not f"{imported}.".startswith(allowed)
        ]
        return ContractCheck(kept=not breaches, metadata={"breaches": breaches})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for breach in check.metadata["breaches"]:
            output.print_error(breach)
