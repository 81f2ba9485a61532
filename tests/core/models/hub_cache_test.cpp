#include "core/models/hub/hub_download.h"
#include "core/models/loading/model_loader.h"
#include "tests/support/files.h"
#include "tests/support/mock_hub.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

namespace fs = std::filesystem;
using Request = MockHub::Request;
using Reply = MockHub::Reply;
using State = CatalogueEntry::State;

const HubName model{"owner/model"};
const std::string settingsFile = "tokenizer_config.json";

} // namespace

/// Caches as other programs and earlier releases leave them. The hub's model has a tokenizer_config.json.
class HubCacheTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> scratch_;
    std::unique_ptr<MockHub> hub_;
    HubSettings settings_;
    Path served_;
    Path repository_;
    Path snapshot_;
    std::vector<Message> notes_;

    void put(const std::string& name, std::string_view contents) const {
        create_folder((repository_ / name).parent_path());
        write_file(repository_ / name, contents);
    }

    void link(const Path& from, const Path& to) const {
        create_folder((repository_ / from).parent_path());
        fs::create_symlink(to, repository_ / from);
    }

    void cacheFile(const std::string& name) const {
        put("blobs/of-" + name, read_file(served_ / name));
        link(snapshot_ / name, "../../blobs/of-" + name);
    }

    void cacheBareModel() const {
        for (const char* name : {"config.json", "vocab.txt", "model.safetensors"})
            cacheFile(name);
        put("refs/main", MockHub::commit);
    }

    [[nodiscard]] Path noExist(const std::string& name) const {
        return repository_ / ".no_exist" / MockHub::commit / name;
    }

    void putListing(std::string_view contents) const { put(fmt::format("trees/{}.json", MockHub::commit), contents); }

    [[nodiscard]] bool isFound() const { return find_cached_model(settings_.cache, model).has_value(); }

    [[nodiscard]] QString caveat() const {
        const std::optional<Message> message = cached_model_caveat(settings_.cache, model);
        return message ? message->english().c_str() : "";
    }

    [[nodiscard]] CatalogueEntry listed(const std::string& name = model.text()) const {
        const std::vector<CatalogueEntry> entries = model_catalogue(settings_.cache);
        const auto found = std::ranges::find(entries, name, &CatalogueEntry::name);
        return found == entries.end() ? CatalogueEntry{} : *found;
    }

    /// The folder that a command would use, with the hub online. `notes_` then has what it said.
    Path findOnline(const std::string& name = model.text()) {
        qputenv("HF_ENDPOINT", settings_.endpoint.c_str());
        qputenv("HF_HUB_CACHE", settings_.cache.c_str());
        qunsetenv("HF_HUB_OFFLINE");
        notes_.clear();
        return find_model_folder(name, Download::if_missing,
                                 {.on_note = [&](const Message& note) { notes_.push_back(note); }});
    }

    void pushNewWeights() {
        write_file(served_ / "model.safetensors", read_file(fixture("models/bert-f16/model.safetensors")));
        hub_ = std::make_unique<MockHub>(served_, std::string(40, 'b'));
        settings_ = hub_->settings(settings_.cache);
    }

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        isolate_from_hub(*scratch_);
        served_ = scratch_->copy_of_model("bert");
        write_file(served_ / settingsFile, R"({"do_lower_case": false})");
        hub_ = std::make_unique<MockHub>(served_);
        settings_ = hub_->settings(*scratch_ / "cache");
        repository_ = settings_.cache / "models--owner--model";
        snapshot_ = repository_ / "snapshots" / MockHub::commit;
    }

    void followsANewPush() {
        QCOMPARE(findOnline(), snapshot_);
        const std::size_t asked = hub_->requests("HEAD").size();
        QCOMPARE(findOnline(), snapshot_);
        QCOMPARE(hub_->requests("HEAD").size(), asked + 1);
        QVERIFY(notes_.empty());

        pushNewWeights();
        const std::string pinned = model.text() + "@" + MockHub::commit;
        QCOMPARE(findOnline(pinned), snapshot_);
        QCOMPARE(find_model_folder(model.text()), snapshot_);
        qputenv("HF_HUB_OFFLINE", "1");
        QCOMPARE(find_model_folder(model.text(), Download::if_missing), snapshot_);
        QVERIFY(hub_->requests("HEAD").empty());

        const Path newer = findOnline();
        QCOMPARE(read_file(newer / "model.safetensors"), read_file(served_ / "model.safetensors"));
        VERIFY_CONTAINS(english(notes_), pinned.c_str());
        QCOMPARE(hub_->requests("GET").size(), 1U);
        QCOMPARE(find_model_folder(model.text()), newer);
    }

    void keepsTheOldCommitUntilTheNewOneIsWhole() {
        QCOMPARE(findOnline(), snapshot_);
        pushNewWeights();
        hub_->tamper([](const Request& request, Reply& reply) {
            if (request.method == "GET")
                reply.body.back() ^= 1;
        });
        VERIFY_CONTAINS(outcome_of([&] { findOnline(); }), "wrong checksum");
        QCOMPARE(find_model_folder(model.text()), snapshot_);
    }

    void asksAHubThatDoesNotAnswerOnlyOnce() {
        cacheBareModel();
        qputenv("HF_HUB_ETAG_TIMEOUT", "1");
        for (const Reply& given : {Reply{401}, Reply{429}, Reply{503}, Reply{.status = 100, .stalls = true}}) {
            hub_->tamper([given](const Request&, Reply& reply) { reply = given; });
            QCOMPARE(findOnline(), snapshot_);
            VERIFY_CONTAINS(english(notes_), "did not say whether owner/model has changed");
        }
        qunsetenv("HF_HUB_ETAG_TIMEOUT");
        QCOMPARE(hub_->requests("HEAD").size(), 4U);
        hub_.reset();
        QCOMPARE(findOnline(), snapshot_);
    }

    void marksWhatTheHubLacks() {
        create_folder(noExist(settingsFile).parent_path());
        write_file(noExist(settingsFile), "");
        download_model(settings_, model);
        for (const char* name : {"tokenizer.json", "added_tokens.json", "adapter_config.json"})
            QVERIFY2(fs::exists(noExist(name)) && fs::file_size(noExist(name)) == 0, name);
        QVERIFY(!fs::exists(noExist(settingsFile)));
        QCOMPARE(caveat(), "");
        QCOMPARE(listed().description, "BERT");
    }

    void keepsAMirrorsBare404ToItself() {
        hub_->tamper([](const Request&, Reply& reply) {
            if (reply.status == 404)
                reply = {404};
        });
        download_model(settings_, model);
        QVERIFY(!fs::exists(repository_ / ".no_exist"));
        QCOMPARE(caveat(), "");
    }

    void usesACacheWithNoRecordsAndSaysSo() {
        cacheBareModel();
        settings_.offline = true;
        complete_cached_model(settings_, model);
        QCOMPARE(load_model(model.text())->info().labels.size(), 3U);
        VERIFY_CONTAINS(caveat(), "used without tokenizer.json, tokenizer_config.json");
        QCOMPARE(listed().state, State::ready);
        QCOMPARE(listed().description, "BERT (not checked for missing files)");
    }

    void readsTheMarkersOfTransformers() {
        cacheBareModel();
        cacheFile(settingsFile);
        create_folder(noExist("").parent_path());
        for (const char* name : {"tokenizer.json", "added_tokens.json", "special_tokens_map.json"})
            write_file(noExist(name), "");
        QVERIFY(isFound());
        VERIFY_CONTAINS(caveat(), "used without adapter_config.json.");
        write_file(noExist("adapter_config.json"), "");
        QCOMPARE(caveat(), "");
        complete_cached_model(settings_, model);
        QVERIFY(hub_->requests("HEAD").empty());
    }

    void completesTheCachedCommitOnce() {
        cacheBareModel();
        complete_cached_model(settings_, model);
        QCOMPARE(read_file(snapshot_ / settingsFile), read_file(served_ / settingsFile));
        QCOMPARE(caveat(), "");
        QCOMPARE(hub_->requests("GET").size(), 1U);
        const std::vector<Request> asked = hub_->requests("HEAD");
        for (const Request& request : asked)
            VERIFY_CONTAINS(request.path.c_str(), MockHub::commit);
        complete_cached_model(settings_, model);
        QCOMPARE(hub_->requests("HEAD").size(), asked.size());
    }

    void learnsNothingFromAHubThatDoesNotAnswer() {
        cacheBareModel();
        const QString before = caveat();
        for (const int status : {401, 404, 429, 503}) {
            hub_->tamper([status](const Request&, Reply& reply) { reply = {status}; });
            complete_cached_model(settings_, model);
        }
        QCOMPARE(hub_->requests("HEAD").size(), 4U);
        hub_.reset();
        complete_cached_model(settings_, model);
        QVERIFY(isFound());
        QCOMPARE(caveat(), before);
    }

    void remembersAFileThatCouldNotBeFetched() {
        cacheBareModel();
        hub_->tamper([](const Request& request, Reply& reply) {
            if (request.method == "GET")
                reply = {503};
        });
        VERIFY_CONTAINS(outcome_of([&] { complete_cached_model(settings_, model); }), settingsFile.c_str());
        QVERIFY(!isFound());
        VERIFY_CONTAINS(caveat(), "lacks tokenizer_config.json.");
    }

    void readsTheListingOfSnapshotDownload() {
        cacheBareModel();
        for (const char* unusable : {"{", R"({"format_version": 2, "files": {}})", R"({"format_version": 1})"}) {
            putListing(unusable);
            VERIFY_CONTAINS(caveat(), "used without");
        }
        putListing(R"({"format_version": 1, "files": {"config.json": {}, "README.md": {}, "vocab.txt": {},
                       "model.safetensors": {}, "pytorch_model.bin": {}, "tokenizer_config.json": {}}})");
        QVERIFY(!isFound());
        QCOMPARE(listed().state, State::incomplete);
        VERIFY_CONTAINS(caveat(), "lacks tokenizer_config.json.");
        cacheFile(settingsFile);
        QVERIFY(isFound());
        QCOMPARE(caveat(), "");
    }

    void missesAFileWhoseBlobHasGone() {
        cacheBareModel();
        link(snapshot_ / settingsFile, "../../blobs/gone");
        QVERIFY(!isFound());
        download_model(settings_, model);
        QVERIFY(isFound());
    }

    void bringsAnAdapterThatLiesBesideTheWeights() {
        write_file(served_ / "adapter_config.json", R"({"peft_type": "IA3"})");
        VERIFY_REFUSED(download_model(settings_, model), "peft_type \"IA3\" is not supported");
        QCOMPARE(listed().state, State::unsupported);
        fs::remove_all(settings_.cache);
        cacheBareModel();
        complete_cached_model(settings_, model);
        QVERIFY(fs::exists(snapshot_ / "adapter_config.json"));
    }

    void countsEachRevisionsOwnBlobs() {
        cacheBareModel();
        const std::uint64_t config = fs::file_size(served_ / "config.json");
        const std::uint64_t whole =
            config + fs::file_size(served_ / "vocab.txt") + fs::file_size(served_ / "model.safetensors");
        const std::string older(40, 'a');
        put("blobs/older", std::string(1000, 'x'));
        put("blobs/next.incomplete", std::string(50, 'x'));
        link("snapshots/" + older + "/config.json", "../../blobs/of-config.json");
        link("snapshots/" + older + "/one.txt", "../../blobs/older");
        link("snapshots/" + older + "/folder/same.txt", "../../../blobs/older");
        QCOMPARE(listed().bytes, whole);
        QCOMPARE(listed("owner/model@" + older).bytes, config + 1050);

        create_folder(settings_.cache / "blobs/ab");
        fs::rename(repository_ / "blobs/of-model.safetensors", settings_.cache / "blobs/ab/shared");
        link("blobs/of-model.safetensors", "../../blobs/ab/shared");
        QCOMPARE(listed().bytes, whole);
        QCOMPARE(listed().state, State::ready);
    }
};

QTEST_GUILESS_MAIN(HubCacheTest)
#include "hub_cache_test.moc"
