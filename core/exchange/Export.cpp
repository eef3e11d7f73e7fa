#include "exchange/Export.h"

#include "analysis/Analysis.h"
#include "exchange/pytorch/Module.h"

namespace netloom {

std::string ExportFormat::write(const Model& model, const Value& preprocessing) const
{
    const Analysis analysis = analyse(model);
    for (const Problem& problem : analysis.problems)
        if (problem.severity == Severity::Error)
            throw Error(NL_TR("Export", "A network with errors cannot be exported. {problem}")
                            .with("problem", problem.message));
    if (analysis.outputs.empty())
        throw Error(NL_TR("Export", "The network has no outputs to export."));
    return writer({.model = model, .analysis = analysis, .preprocessing = preprocessing});
}

const std::vector<ExportFormat>& exportFormats()
{
    static const std::vector<ExportFormat> formats{{.name = "pytorch",
                                                    .title = NL_TR("Export", "PyTorch code"),
                                                    .extension = ".py",
                                                    .writer = pytorch::writeModule,
                                                    .isUntouched = pytorch::isUntouched}};
    return formats;
}

} // namespace netloom
