#include "exchange/keras/out/Formulas.h"

#include "base/Text.h"
#include "exchange/PythonFormula.h"

namespace netloom::keras::out {
namespace {

/// `head` are the signature of `call` and the lines that name the operands. Gives the class's name.
std::string defineClass(const Site& site, const PythonFormula& formula, const std::string& base, const Lines& head,
                        const std::string& axes)
{
    std::string text = "(" + base + "):";
    if (formula.drawsNoise())
        text += pytorch::method("__init__(self, **kwargs)",
                                {"super().__init__(**kwargs)", "self.seed = keras.random.SeedGenerator()"});
    Lines body = formula.body(axes, PythonFormula::Library::Keras);
    body.insert(body.begin(), head.begin() + 1, head.end());
    return site.network.defineFormula(text + pytorch::method(head.front(), body));
}

} // namespace

Term writeFormula(const Site& site)
{
    const PythonFormula formula(site.analysis, site.index);
    const std::string& first = site.inputs[formula.ports().front()].shape.axes;
    const std::string axes = first.size() == formula.shape().rank() ? first : formula.shape().axes;
    std::vector<Term> inputs;
    for (const int port : formula.ports())
        inputs.push_back(site.network.arranged(site.inputs[port], axes));
    const Lines head{call("call", {"self", formula.letters(), formula.drawsNoise() ? "training=False" : ""})};
    return site.network.add(site.index,
                            {.kind = defineClass(site, formula, "layers.Layer", head, axes),
                             .part = site.layer.type->isLoss() ? "terms" : ""},
                            inputs, formula.shape().ordered(axes));
}

std::string formulaLoss(const Site& site, const std::string& axes)
{
    const PythonFormula formula(site.analysis, site.index);
    const std::string place = literal(axes.find('C') + 1);
    Lines head{"call(self, y_true, y_pred)", "a = y_pred", "b = ops.reshape(y_true, ops.shape(a))"};
    if (site["target_type"].text() == "classes") {
        head.back() = "labels = ops.reshape(y_true, ops.shape(ops.max(a, axis=" + place + ")))";
        head.push_back(R"(b = ops.moveaxis(ops.one_hot(ops.cast(labels, "int32"), a.shape[)" + place + "]), -1, " +
                       place + ")");
    }
    if (formula.drawsNoise()) {
        head.emplace_back("training = True");
        site.notes.push_back(
            NL_TR("Export", "A Keras loss cannot tell training from scoring, so {layer} always draws noise.")
                .withName("layer", site.layer.path));
    }
    return defineClass(site, formula, "keras.losses.Loss", head, axes) + "()";
}

} // namespace netloom::keras::out
