#include "exchange/pytorch/Helpers.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>

namespace netloom::pytorch {
namespace {

/// Each uses only those before it.
constexpr auto helpers = std::to_array<std::string_view>({
    R"(def padding_mask(length):
    """(batch, T): true after each sample's end."""
    return torch.arange(int(length.max()), device=length.device) >= length[:, None]
)",
    R"(def masked(x, length, dim, value=0):
    """Fills the padding along `dim`."""
    sizes = [size if axis in (0, dim) else 1 for axis, size in enumerate(x.shape)]
    return x.masked_fill(padding_mask(length).view(sizes), value)
)",
    R"(def trimmed(x, length, dim):
    """The batch, cut to its longest sample and with zeros as padding, and its lengths."""
    if length is None:
        return x, torch.full([len(x)], x.shape[dim], device=x.device)
    length = torch.as_tensor(length, device=x.device).long()
    return masked(x.narrow(dim, 0, int(length.max())), length, dim), length
)",
    R"(def real_steps(x, length):
    """From (batch, T, ...) to (steps, ...), without the padding."""
    return x[:, : length.max()][~padding_mask(length)]
)",
    R"(def real_values(x, length, dim):
    return real_steps(x.movedim(dim, 1), length)
)",
    R"(def by_sample(function, dim, *sequences):
    """Lets `function` meet each sample's own end. Takes and gives pairs of a batch and its lengths along `dim`."""

    def sample(x, length, row):
        return x[row, None] if length is None else x[row, None].narrow(dim, 0, int(length[row]))

    rows = range(len(sequences[0][0]))
    results = [function(*(sample(x, length, row) for x, length in sequences)).movedim(dim, 1)[0] for row in rows]
    batch = nn.utils.rnn.pad_sequence(results, batch_first=True).movedim(1, dim)
    return batch, torch.tensor([len(result) for result in results], device=batch.device)
)",
    R"(def matched_length(x, other, before=None, mode="constant"):
    """Pads or crops the last axis to the other's size: at both ends, unless `before` is given."""
    change = other.shape[-1] - x.shape[-1]
    before = int(change / 2) if before is None else before
    return F.pad(x, (before, change - before), mode)
)",
    R"(def masked_batch_norm(norm, x, length):
    """For (batch, T, ..., C). The padding stays out of the statistics."""
    real = ~padding_mask(length)
    steps = x[real]
    return x.index_put((real,), norm(steps.flatten(0, -2)).view_as(steps))
)",
    R"(class MaskedGroupNorm(nn.GroupNorm):
    """Keeps the padding along `dim` out of the statistics."""

    def forward(self, x, length, dim):
        groups = x.reshape(len(x), self.num_groups, -1)
        real = masked(torch.ones_like(x), length, dim).reshape_as(groups)
        count = real.sum(2, keepdim=True)
        centred = (groups - (groups * real).sum(2, keepdim=True) / count) * real
        x = (centred * (centred.square().sum(2, keepdim=True) / count + self.eps).rsqrt()).view_as(x)
        return (x.movedim(1, -1) * self.weight + self.bias).movedim(-1, 1) if self.affine else x
)",
    R"(def run_packed(rnn, x, length):
    """Stops at each sample's own end, and starts from there in the backward direction."""
    if length.min() == x.shape[1]:
        return rnn(x)
    steps, state = rnn(nn.utils.rnn.pack_padded_sequence(x, length.cpu(), batch_first=True, enforce_sorted=False))
    return nn.utils.rnn.pad_packed_sequence(steps, batch_first=True)[0], state
)",
    R"(def future_mask(queries, keys):
    return torch.ones(queries.shape[1], keys.shape[1], dtype=torch.bool, device=queries.device).triu(1)
)",
    R"(def add_sinusoids(x):
    steps, channels = (torch.arange(size, dtype=torch.float64) for size in x.shape[1:])
    angles = steps[:, None] / 10000 ** ((channels - channels % 2) / len(channels))
    return x + torch.where(channels % 2 == 0, angles.sin(), angles.cos()).to(x)
)",
    R"(class ChannelScale(nn.Module):
    def __init__(self, channels, bias=True):
        super().__init__()
        self.weight = nn.Parameter(torch.ones(channels))
        self.bias = nn.Parameter(torch.zeros(channels)) if bias else None

    def forward(self, x):
        return x * self.weight if self.bias is None else x * self.weight + self.bias
)",
    R"(class Sharing:
    """Runs `module` on the parameters of `owner`. It is no nn.Module, so that they are stored only once."""

    def __init__(self, owner, module):
        self.owner, self.module = owner, module

    def __call__(self, *args, **kwargs):
        self.module.train(self.owner.training)
        return torch.func.functional_call(self.module, self.owner.state_dict(keep_vars=True), args, kwargs)
)",
    R"(def stored_key(key):
    attribute, dot, rest = key.partition(".")
    return STORED_NAMES.get(attribute, attribute) + dot + rest
)",
    R"(def class_weights(by_name, classes, count):
    return [by_name.get(name, 1.0) for name in classes] + [1.0] * (count - len(classes))
)",
    R"(class Optimizers(list):
    """Several optimisers that act as one."""

    def zero_grad(self, set_to_none=True):
        for optimizer in self:
            optimizer.zero_grad(set_to_none)

    def step(self):
        for optimizer in self:
            optimizer.step()
)",
    R"(class Schedule:
    """Steps a scheduler once a `unit`: after a linear warm-up, and no more than `most` times."""

    def __init__(self, scheduler, unit, warmup=0, most=torch.inf):
        self.scheduler, self.unit, self.warmup, self.most, self.done = scheduler, unit, warmup, most, 0
        self.groups = scheduler.optimizer.param_groups
        self.first_rates = [group["lr"] for group in self.groups]
        self.full_rates = [group.get("max_lr", group.get("initial_lr", group["lr"])) for group in self.groups]
        self.warm_up()

    def warm_up(self):
        for group, first, full in zip(self.groups, self.first_rates, self.full_rates):
            group["lr"] = full * (self.done + 1) / (self.warmup + 1) if self.done < self.warmup else first

    def finish(self, unit, loss=None):
        if unit != self.unit:
            return
        self.done += 1
        if self.done <= self.warmup:
            self.warm_up()
        elif isinstance(self.scheduler, lr_scheduler.ReduceLROnPlateau):
            self.scheduler.step(loss)
        elif self.done - self.warmup <= self.most:
            self.scheduler.step()
)",
    R"(def tally(terms):
    """A row for each loss: its sum, and the count that divides it. The tallies of batches add up."""
    return torch.tensor([[mean.item() * float(count), float(count)] for mean, count in terms], dtype=torch.float64)
)",
    R"(def mean_loss(sums):
    return (sums[:, 0] / sums[:, 1]).sum().item()
)",
    R"(def scored(model, batches):
    model.eval()
    with torch.no_grad():
        sums = sum(tally(model.loss_terms(**batch)) for batch in batches)
    model.train()
    return sums
)",
    R"(def in_groups(batches, size):
    group = []
    for batch in batches:
        group.append(batch)
        if len(group) == size:
            yield group
            group = []
    if group:
        yield group
)",
    R"(def add_gradients(model, batches):
    """Adds the gradient of one large batch, and gives its tally. Several batches need a first pass for their shares."""
    whole, sums = scored(model, batches) if len(batches) > 1 else None, 0
    for batch in batches:
        terms = model.loss_terms(**batch)
        own = tally(terms)
        shares = own[:, 1] / (own if whole is None else whole)[:, 1]
        sum(mean * share for (mean, _), share in zip(terms, shares.tolist())).backward()
        sums += own
    return sums
)",
});

std::string_view nameOf(std::string_view helper)
{
    const std::size_t start = helper.find(' ') + 1;
    return helper.substr(start, helper.find_first_of("(:", start) - start);
}

/// Whether `text` stands in the code at the start of a name, and not as an attribute.
bool uses(const std::string& code, const std::string& text)
{
    for (std::size_t at = code.find(text, 1); at != std::string::npos; at = code.find(text, at + 1))
        if (const char before = code[at - 1];
            before != '.' && before != '_' && std::isalnum(static_cast<unsigned char>(before)) == 0)
            return true;
    return false;
}

} // namespace

Prelude preludeFor(std::string code)
{
    Prelude prelude;
    for (const std::string_view helper : helpers | std::views::reverse) {
        if (uses(code, std::string(nameOf(helper)) + "(")) {
            prelude.definitions.insert(0, "\n\n" + std::string(helper));
            code += helper;
        }
    }
    const auto ifUsed = [&](const char* text, const char* line) { return std::string(uses(code, text) ? line : ""); };
    prelude.imports = ifUsed("OrderedDict(", "from collections import OrderedDict\n\n") + "import torch\n" +
                      ifUsed("F.", "import torch.nn.functional as F\n") + "from torch import nn\n" +
                      ifUsed("lr_scheduler.", "from torch.optim import lr_scheduler\n");
    return prelude;
}

bool isHelperName(std::string_view name)
{
    return std::ranges::find(helpers, name, nameOf) != helpers.end();
}

} // namespace netloom::pytorch
