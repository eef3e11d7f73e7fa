#include "base/Files.h"
#include "cli/CommandLine.h"
#include "hub/Sha256.h"
#include "support/LoopbackHub.h"

#include <algorithm>
#include <csignal>
#include <future>
#include <sys/resource.h>

namespace fs = std::filesystem;

namespace netloom::test {
namespace {

using Request = LoopbackHub::Request;

class Hub : public CommandLine {
protected:
    Hub()
    {
        succeed("new wine --set layers.hidden.units=2000 --out plain");
        succeed("train plain --steps 3 --out published");
        weights = read("published/weights.safetensors");
        location = "hf:lab/wine@v1#" + hub::sha256Of(folder / "published/weights.safetensors");
        succeed("new wine --set layers.hidden.units=2000 --set weights=" + location + " --out m");
        environment.insert(environment.end(),
                           {"XDG_CACHE_HOME=" + (folder / "cache").string(), "HF_ENDPOINT=" + hub.address(), "HF_HOME=",
                            "HF_HUB_CACHE=", "HUGGINGFACE_HUB_CACHE=", "HF_HUB_OFFLINE=", "no_proxy=*", "NO_PROXY="});
    }

    /// The names of the files in the cache.
    std::string cached() const
    {
        std::string names;
        std::error_code absent;
        for (const auto& entry : fs::recursive_directory_iterator(folder / "cache", absent))
            names += entry.is_regular_file() ? entry.path().filename().string() : "";
        return names;
    }

    void expectWhole() const
    {
        EXPECT_EQ(cached(), "model.safetensors");
        EXPECT_TRUE(read("cache/netloom/hub/lab/wine/v1/model.safetensors") == weights);
    }

    /// Sends the first half of the file, and nothing of the rest.
    std::string half(const Request& request) const
    {
        const std::string whole = LoopbackHub::file(weights, request.from);
        return whole.substr(0, whole.size() - weights.size() / 2);
    }

    std::string weights;
    std::string location;
    const LoopbackHub::Answerer plain = [this](const Request& request) {
        return LoopbackHub::file(weights, request.from);
    };
    LoopbackHub::Answerer answer = plain;
    LoopbackHub hub{[this](const Request& request) { return answer(request); }};
};

TEST_F(Hub, TrainingDownloadsOnceAndStartsFromTheFile)
{
    EXPECT_TRUE(contains(succeed("train m --steps 0 --out run").errors, "Downloading model.safetensors of lab/wine"));
    EXPECT_TRUE(read("run/weights.safetensors") == weights);
    succeed("train m --steps 1 --out again");
    ASSERT_EQ(hub.requests().size(), 1);
    EXPECT_EQ(hub.requests().front().target, "/lab/wine/resolve/v1/model.safetensors");
    expectWhole();
}

TEST_F(Hub, LookingAtAModelAsksForNothing)
{
    EXPECT_TRUE(contains(succeed("check m --json").out, "not-downloaded"));
    for (const char* command : {"fix m --out fixed", "bench m --seconds 0.01", "new", "new resnet18 --out r", "check r",
                                "new bert-tagger --out b", "check b"})
        succeed(command);
    expectRefusal("train m --set layers.hidden.units=0 --out run", {"cannot be trained"});
    EXPECT_TRUE(hub.requests().empty());
}

TEST_F(Hub, AFinishedRunNeedsNeitherHubNorCache)
{
    succeed("train m --steps 2 --out run");
    fs::remove_all(folder / "cache");
    for (const char* command :
         {"evaluate run", "predict run --data builtin:wine --out p.csv", "export run --format onnx --out n.onnx",
          "train --resume run --steps 3", "train --from run --out branch --steps 4"})
        succeed(command);
    EXPECT_EQ(hub.requests().size(), 1);
}

TEST_F(Hub, RedirectsLeadToAnotherServer)
{
    const LoopbackHub store(plain);
    answer = [&](const Request& request) {
        return LoopbackHub::status(
            302, "Location: " + (request.target == "/moved" ? store.address() + "/blob" : "/moved") + "\r\n");
    };
    succeed("fetch m");
    expectWhole();
    answer = [](const Request&) { return LoopbackHub::status(307, "Location: /round\r\n"); };
    expectRefusal("fetch hf:lab/other", {"redirects"});
}

TEST_F(Hub, AProxyGetsTheWholeAddress)
{
    const LoopbackHub proxy(plain);
    environment.insert(environment.end(), {"no_proxy=", "http_proxy=" + proxy.address()});
    succeed("fetch m");
    EXPECT_EQ(proxy.requests().at(0).target, hub.address() + "/lab/wine/resolve/v1/model.safetensors");
    EXPECT_TRUE(hub.requests().empty());
    expectWhole();
}

TEST_F(Hub, RefusalsAndSilenceSayWhatToDo)
{
    for (const auto& [status, advice] :
         {std::pair(401, "private or gated"), {404, "Check the model's name"}, {503, "Try again later"}}) {
        answer = [code = status](const Request&) { return LoopbackHub::status(code); };
        expectRefusal("train m --out run", {advice, std::to_string(status)});
    }
    const std::string closed = LoopbackHub(plain).address();
    environment.push_back("HF_ENDPOINT=" + closed);
    expectRefusal("train m --out run", {"Check the network"});
    EXPECT_EQ(cached(), "");
    EXPECT_FALSE(exists("run"));
}

TEST_F(Hub, ACutDownloadGoesOnWhereItEnded)
{
    answer = [this](const Request& request) { return half(request); };
    expectRefusal("fetch m", {"broke off"});
    EXPECT_EQ(cached(), "model.safetensors.part");
    answer = plain;
    succeed("fetch m");
    EXPECT_EQ(hub.requests().back().from, weights.size() - weights.size() / 2);
    expectWhole();
}

TEST_F(Hub, ADamagedStartOrAServerWithoutRangesCostsOnlyTime)
{
    folder.write("cache/netloom/hub/lab/wine/v1/model.safetensors.part", "rubbish");
    succeed("fetch m");
    expectWhole();
    fs::remove_all(folder / "cache");
    folder.write("cache/netloom/hub/lab/wine/v1/model.safetensors.part", weights.substr(0, 99));
    answer = [this](const Request&) { return LoopbackHub::file(weights); };
    succeed("fetch m");
    expectWhole();
}

TEST_F(Hub, OtherBytesNeverEnterTheCache)
{
    weights.back() ^= 1;
    expectRefusal("fetch m", {"wrong checksum"});
    expectRefusal("fetch resnet18", {"dropped"});
    weights = "<html>Please log in</html>";
    expectRefusal("fetch hf:lab/wine", {"cannot be used"});
    EXPECT_EQ(cached(), "");
}

TEST_F(Hub, AMistypedChecksumCostsNoGoodFile)
{
    succeed("fetch m");
    expectRefusal("fetch hf:lab/wine@v1#" + std::string(64, 'a'), {"wrong checksum"});
    expectWhole();
}

TEST_F(Hub, AVocabularyNeedsNoSettings)
{
    answer = [](const Request& request) {
        return request.target.ends_with("vocab.txt") ? LoopbackHub::file("[UNK]\n[CLS]\n[SEP]\n")
                                                     : LoopbackHub::status(404);
    };
    folder.write("text",
                 R"({"netloom": 1, "layers": [], "data": {"tokenizer": "wordpiece", "vocabulary": "hf:lab/old"}})");
    EXPECT_EQ(succeed("fetch text --json").json()["files"].items().size(), 2);
}

TEST_F(Hub, AFullDiskLeavesNothing)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{.rlim_cur = weights.size() / 2, .rlim_max = usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const pid_t process = start("fetch m");
    setrlimit(RLIMIT_FSIZE, &usual);
    const Outcome outcome = finish(process);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.errors, "Cannot write"));
    EXPECT_EQ(cached(), "");
}

TEST_F(Hub, ASecondProcessWaitsForTheFirst)
{
    std::promise<void> release;
    answer = [&, released = release.get_future().share()](const Request& request) {
        released.wait();
        return plain(request);
    };
    const pid_t first = start("fetch m");
    waitFor(first, [&] { return !hub.requests().empty(); });
    const std::string said = folder.write("said", "");
    const pid_t second = start("fetch m", said.c_str());
    waitFor(second, [&] { return bool(contains(readFile(said), "Waiting")); });
    release.set_value();
    EXPECT_EQ(finish(first).status, 0);
    EXPECT_EQ(finish(second).status, 0);
    EXPECT_EQ(hub.requests().size(), 1);
    expectWhole();
}

TEST_F(Hub, AnInterruptKeepsWhatHasCome)
{
    std::promise<void> release;
    answer = [&, released = release.get_future().share()](const Request& request) {
        if (request.from > 0)
            released.wait();
        return half(request);
    };
    const pid_t process = start("train m --out run");
    waitFor(process, [&] { return hub.requests().size() == 2; });
    kill(process, SIGINT);
    EXPECT_TRUE(contains(finish(process).errors, "was stopped"));
    release.set_value();
    EXPECT_EQ(cached(), "model.safetensors.part");
}

TEST_F(Hub, OfflineItTakesOnlyASoundCopyOrAFolder)
{
    environment.emplace_back("HF_HUB_OFFLINE=1");
    expectRefusal("train m --steps 0 --out run", {"HF_HUB_OFFLINE"});
    folder.write("cache/huggingface/hub/models--lab--wine/refs/v1", "0123abc");
    const std::string theirs = "cache/huggingface/hub/models--lab--wine/snapshots/0123abc/model.safetensors";
    folder.write(theirs, weights);
    succeed("train m --steps 0 --out run");
    succeed("train m --steps 0 --out local --weights " + fs::path(theirs).parent_path().string());
    EXPECT_TRUE(read("local/weights.safetensors") == weights);
    weights.back() ^= 1;
    folder.write(theirs, weights);
    expectRefusal("train m --steps 0 --out other", {"No sound copy"});
    EXPECT_TRUE(hub.requests().empty());
}

TEST_F(Hub, ANameCannotLeaveTheCache)
{
    for (const std::string name :
         {"../x", "a/../../x", "a/b@../../x", "/a/b", "a/b@/x", "a/.b", "a/b@", "a/b%2Fc", "a\\b/c", "a", "a/b#12"})
        expectRefusal("fetch hf:" + name, {"names no model"});
    EXPECT_TRUE(hub.requests().empty());
    EXPECT_FALSE(exists("cache"));
}

} // namespace
} // namespace netloom::test
