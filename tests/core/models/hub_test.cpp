#include "core/models/hub/hub_download.h"
#include "core/models/loading/model_loader.h"
#include "tests/support/files.h"
#include "tests/support/mock_hub.h"

using namespace faultline;
using namespace faultline::testing;

namespace {

using Request = MockHub::Request;
using Reply = MockHub::Reply;

const std::string weights = "model.safetensors";

bool getsWeights(const Request& request) {
    return request.method == "GET" && request.file == weights;
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> scratch_;
    std::unique_ptr<MockHub> hub_;
    HubSettings settings_;

    QString download(const Task& task = {}) {
        return outcome_of([&] { download_model(settings_, {"owner/model"}, task); });
    }

    [[nodiscard]] bool hasRightWeights() const {
        const std::optional<Path> folder = find_cached_model(settings_.cache, {"owner/model"});
        return folder && read_file(*folder / weights) == read_file(fixture("models/bert") / weights);
    }

    void serve(const Path& folder) {
        hub_ = std::make_unique<MockHub>(folder);
        settings_ = hub_->settings(*scratch_ / "cache");
    }

    void cancelAfter(std::size_t bytes) {
        std::stop_source stop;
        hub_->tamper([&](const Request& request, Reply& reply) {
            reply.stalls = getsWeights(request);
            reply.drop_after = reply.stalls ? bytes : SIZE_MAX;
        });
        const auto onProgress = [&](const Progress& progress) {
            if (progress.done == bytes)
                stop.request_stop();
        };
        QCOMPARE(download({stop.get_token(), onProgress}), "cancelled");
        hub_->tamper({});
    }

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        isolate_from_hub(*scratch_);
        serve(fixture("models/bert"));
    }

    void fillsTheStandardCacheOnce() {
        QCOMPARE(download(), "no error");
        const Path folder = settings_.cache / "models--owner--model";
        QCOMPARE(read_file(folder / "refs/main"), MockHub::commit);
        const Path link = std::filesystem::read_symlink(folder / "snapshots" / MockHub::commit / weights);
        QCOMPARE(link.parent_path().string(), "../../blobs");
        QVERIFY(hasRightWeights());
        VERIFY_CONTAINS(hub_->requests("GET", weights).front().path.c_str(), MockHub::commit);

        const std::size_t fetched = hub_->requests("GET").size();
        QCOMPARE(download(), "no error");
        QCOMPARE(hub_->requests("GET").size(), fetched);
        QCOMPARE(load_model("owner/model")->info().labels.size(), 3U);
        QCOMPARE(model_catalogue(settings_.cache).front().state, CatalogueEntry::State::ready);
    }

    void listsAnotherRevision() {
        download_model(settings_, HubName::require("owner/model@v2"));
        const CatalogueEntry entry = model_catalogue(settings_.cache).front();
        QVERIFY(entry.name == "owner/model@v2" && entry.state == CatalogueEntry::State::ready);
    }

    void takesARevisionWithSlashes() {
        const HubName name = HubName::require("owner/model@refs/pr/1");
        download_model(settings_, name);
        QCOMPARE(hub_->requests("HEAD").front().path, "/owner/model/resolve/refs%2Fpr%2F1/config.json");
        QCOMPARE(read_file(settings_.cache / "models--owner--model/refs/refs/pr/1"), MockHub::commit);
        QCOMPARE(model_catalogue(settings_.cache).front().name, "owner/model@refs/pr/1");
        QCOMPARE(load_model(name.text())->info().labels.size(), 3U);
        for (const char* revision : {"refs/../../x", "/refs/pr", "refs//1", "refs/pr/", "refs/./1", "a\\b", "a%2Fb"})
            QVERIFY2(!HubName::parse(std::string("a/b@") + revision), revision);
    }

    void takesACommitOf64Digits() {
        const std::string commit(64, 'c');
        hub_ = std::make_unique<MockHub>(fixture("models/bert"), commit);
        settings_ = hub_->settings(settings_.cache);
        hub_->tamper([](const Request& request, Reply& reply) {
            if (request.method == "GET")
                reply.body.back() ^= 1;
        });
        VERIFY_CONTAINS(download(), "wrong checksum");
        hub_->tamper({});
        QCOMPARE(download_model(settings_, {"owner/model", commit}).filename().string(), commit);
        QVERIFY(!std::filesystem::exists(settings_.cache / "models--owner--model/refs"));
        QCOMPARE(model_catalogue(settings_.cache).front().name, "owner/model@" + commit);
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
    }

    void leavesNoPartOfABlobThatAnotherProgramFinished() {
        cancelAfter(5000);
        Path part;
        for (const auto& blob : std::filesystem::directory_iterator(settings_.cache / "models--owner--model/blobs"))
            if (blob.path().extension() == ".incomplete")
                part = blob.path();
        QVERIFY(!part.empty());
        std::filesystem::copy(fixture("models/bert") / weights, part.parent_path() / part.stem());
        const Path inUse = part.parent_path() / (part.stem().string() + ".0a1b2c3d.incomplete");
        write_file(inUse, "Another program is writing this.");
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
        QVERIFY(!std::filesystem::exists(part));
        QVERIFY(std::filesystem::exists(inUse));
    }

    void followsAMirrorThatRedirectsToPlainStorage() {
        MockHub storage(fixture("models/bert"));
        storage.tamper([](const Request&, Reply& reply) {
            reply.headers.erase("X-Repo-Commit");
            reply.headers["ETag"] = std::string(64, 'f');
        });
        hub_->tamper([&](const Request& request, Reply& reply) {
            if (reply.status == 200)
                reply = {302,
                         {{"Location", storage.url() + request.path},
                          {"X-Repo-Commit", MockHub::commit},
                          {"ETag", reply.headers["ETag"]}}};
        });
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
    }

    void fetchesOtherFormats() {
        for (const char* model : {"bert-sharded", "bert-legacy", "roberta"}) {
            std::filesystem::remove_all(settings_.cache);
            serve(fixture("models") / model);
            QCOMPARE(download(), "no error");
            QCOMPARE(load_model("owner/model")->predict_one("fine").probabilities,
                     load_model(fixture("models") / model)->predict_one("fine").probabilities);
        }
    }

    void resumesAfterDroppedConnections() {
        hub_->tamper(
            [](const Request& request, Reply& reply) { reply.drop_after = getsWeights(request) ? 3000 : SIZE_MAX; });
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
        QCOMPARE(hub_->requests("GET", weights).at(2).headers.at("range"), "bytes=6000-");
    }

    void resumesAfterACancel() {
        cancelAfter(5000);
        QVERIFY(!hasRightWeights());
        QCOMPARE(model_catalogue(settings_.cache).front().state, CatalogueEntry::State::incomplete);
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
        QCOMPARE(hub_->requests("GET", weights).back().headers.at("range"), "bytes=5000-");
    }

    void startsAgainWhenRangeIsIgnored() {
        cancelAfter(5000);
        hub_->tamper([](const Request& request, Reply& reply) {
            if (getsWeights(request))
                reply = {200, {}, read_file(fixture("models/bert") / weights)};
        });
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
        QCOMPARE(hub_->requests("GET", weights).size(), 2U);
    }

    void discardsAFileWithABadChecksum() {
        for (const std::string& file : {std::string("vocab.txt"), weights}) {
            hub_->tamper([&](const Request& request, Reply& reply) {
                if (request.method == "GET" && request.file == file)
                    reply.body.back() ^= 1;
            });
            VERIFY_CONTAINS(download(), (file + " of owner/model arrived with a wrong checksum").c_str());
            QVERIFY(!find_cached_model(settings_.cache, {"owner/model"}));
        }
        hub_->tamper({});
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
    }

    void namesARefusalWithoutRetrying_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("mistyped") << 401 << "RepoNotFound"
                                  << "no model owner/model";
        QTest::newRow("gated") << 401 << "GatedRepo"
                               << "gated";
        QTest::newRow("forbidden") << 403 << ""
                                   << "refused access";
        QTest::newRow("revision") << 404 << "RevisionNotFound"
                                  << "no such revision";
        QTest::newRow("no config") << 404 << "EntryNotFound"
                                   << "config.json";
    }

    void namesARefusalWithoutRetrying() {
        QFETCH(int, status);
        QFETCH(QString, code);
        QFETCH(QString, cause);
        hub_->tamper([&](const Request&, Reply& reply) { reply = {status, {{"X-Error-Code", code.toStdString()}}}; });
        VERIFY_REFUSED(download_model(settings_, {"owner/model"}), cause);
        QCOMPARE(hub_->requests("HEAD", "config.json").size(), 1U);
        QVERIFY(!std::filesystem::exists(settings_.cache));
    }

    void retriesWhenTheHubIsBusy() {
        int count = 0;
        hub_->tamper([&](const Request&, Reply& reply) {
            if (++count % 3 != 0)
                reply = {count % 3 == 1 ? 429 : 503, {{"Retry-After", "0"}}};
        });
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
        hub_->tamper([](const Request&, Reply& reply) { reply = {429}; });
        const std::size_t asked = hub_->requests("HEAD").size();
        VERIFY_CONTAINS(download(), "HTTP 429");
        QCOMPARE(hub_->requests("HEAD").size(), asked + 5);
    }

    void waitsAsLongAsTheRateLimitSays_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("stage");
        const QString usual = "Waiting to try the hub again";
        QTest::newRow("used up") << 429 << R"("resolvers";r=0;t=280)"
                                 << "Waiting 281 s";
        QTest::newRow("two quotas") << 429 << R"("a";r=7;t=99, "b" ; r = 0 ; t = 5)"
                                    << "Waiting 6 s";
        QTest::newRow("not used up") << 429 << R"("api";r=3;t=280)" << usual;
        QTest::newRow("damaged") << 429 << R"("api";r=0;t=soon)" << usual;
        QTest::newRow("another status") << 503 << R"("api";r=0;t=280)" << usual;
    }

    void waitsAsLongAsTheRateLimitSays() {
        QFETCH(int, status);
        QFETCH(QString, header);
        QFETCH(QString, stage);
        hub_->tamper([&](const Request&, Reply& reply) {
            reply = {status, {{"RateLimit", header.toStdString()}, {"Retry-After", "0"}}};
        });
        std::stop_source stop;
        QString said;
        const auto onProgress = [&](const Progress& progress) {
            said = progress.stage.english().c_str();
            if (said.startsWith("Waiting"))
                stop.request_stop();
        };
        QCOMPARE(download({stop.get_token(), onProgress}), "cancelled");
        VERIFY_CONTAINS(said, stage);
    }

    void outlastsAShortRateLimitAndReportsALongOne() {
        hub_->tamper([is_first = true](const Request&, Reply& reply) mutable {
            if (std::exchange(is_first, false))
                reply = {429, {{"RateLimit", R"("resolvers";r=0;t=0)"}}};
        });
        std::vector<Message> stages;
        QCOMPARE(download({{}, [&](const Progress& progress) { stages.push_back(progress.stage); }}), "no error");
        VERIFY_CONTAINS(english(stages), "Waiting 1 s for the hub's rate limit");
        QCOMPARE(hub_->requests("HEAD", "config.json").size(), 2U);
        QVERIFY(hasRightWeights());
        hub_->tamper([](const Request&, Reply& reply) { reply = {429, {{"RateLimit", R"("api";r=0;t=3600)"}}}; });
        const std::size_t asked = hub_->requests("HEAD").size();
        VERIFY_CONTAINS(download(), "Try again in 3600 s");
        QCOMPARE(hub_->requests("HEAD").size(), asked + 1);
    }

    void tellsABadTokenFromABadName() {
        qputenv("HF_ENDPOINT", hub_->url().c_str());
        qunsetenv("HF_HUB_OFFLINE");
        qputenv("HUGGING_FACE_HUB_TOKEN", "secret");
        settings_ = HubSettings::from_environment();
        const auto answerWith = [&](const Reply& given) {
            hub_->tamper([given](const Request&, Reply& reply) { reply = given; });
            return download();
        };
        const QString refused = answerWith({401, {{"X-Error-Message", "Invalid credentials in Authorization header"}}});
        VERIFY_CONTAINS(refused, "input: The hub does not accept the token from HUGGING_FACE_HUB_TOKEN");
        QVERIFY(!refused.contains("secret"));
        VERIFY_CONTAINS(answerWith({401, {{"X-Error-Code", "RepoNotFound"}}}), "Either the token");
        VERIFY_CONTAINS(answerWith({404, {{"X-Error-Code", "RepoNotFound"}}}), "no model owner/model");

        qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
        settings_ = HubSettings::from_environment();
        VERIFY_CONTAINS(answerWith({401, {{"X-Error-Code", "GatedRepo"}}}), "HF_HUB_DISABLE_IMPLICIT_TOKEN");
        QVERIFY(!hub_->requests("HEAD").back().headers.contains("authorization"));
    }

    void keepsTheTokenFromOtherHosts() {
        const MockHub storage(fixture("models/bert"));
        settings_.token = "secret";
        hub_->tamper([&](const Request& request, Reply& reply) {
            if (request.file == weights)
                reply = {302,
                         {{"Location", storage.url() + request.path},
                          {"X-Repo-Commit", MockHub::commit},
                          {"X-Linked-Etag", reply.headers["ETag"]},
                          {"X-Linked-Size", reply.headers["Content-Length"]}}};
            else if (request.path.find("/resolve/") != std::string::npos)
                reply = {307, {{"Location", "/owner/model/moved/" + request.file}}};
        });
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
        QVERIFY(!storage.requests("GET").at(0).headers.contains("authorization"));
        const Request relative = hub_->requests("GET", "vocab.txt").back();
        QCOMPARE(relative.path, "/owner/model/moved/vocab.txt");
        QCOMPARE(relative.headers.at("authorization"), "Bearer secret");
    }

    void takesTextThatComesWithoutALength() {
        hub_->tamper([](const Request&, Reply& reply) { reply.headers.erase("Content-Length"); });
        QCOMPARE(download(), "no error");
        QVERIFY(hasRightWeights());
    }

    void letsNoHeaderChooseAPath() {
        hub_->tamper([](const Request&, Reply& reply) { reply.headers["ETag"] = "../../elsewhere"; });
        VERIFY_CONTAINS(download(), "usable commit or ETag");
        for (const char* name : {"../x", "a/b/c", "/x", "a/..", "a b", "a/b@../c", ""})
            QVERIFY2(!HubName::parse(name), name);
    }

    void refusesAnArchitectureBeforeItsWeights() {
        const Path folder = scratch_->copy_of_model("bert");
        write_file(folder / "config.json", R"({"model_type": "t5"})");
        serve(folder);
        VERIFY_REFUSED(download_model(settings_, {"owner/model"}), "t5");
        QVERIFY(hub_->requests("GET", weights).empty());
        QCOMPARE(model_catalogue(settings_.cache).front().state, CatalogueEntry::State::unsupported);
    }

    void downloadsOnlyWhenAsked() {
        qputenv("HF_ENDPOINT", hub_->url().c_str());
        qunsetenv("HF_HUB_OFFLINE");
        VERIFY_REFUSED(load_model("owner/model"), "downloaded");
        QVERIFY(model_catalogue(settings_.cache).size() >= 4);
        QVERIFY(hub_->requests("HEAD").empty());
        QCOMPARE(load_model("owner/model", {Download::if_missing})->info().architecture, "BERT");
        hub_.reset();
        QCOMPARE(load_model("owner/model", {Download::if_missing})->info().architecture, "BERT");
        VERIFY_REFUSED(load_model("owner/other", {Download::if_missing}), "cannot be reached");
    }

    void readsTheUsualVariables() {
        qunsetenv("HF_HUB_CACHE");
        qunsetenv("HUGGINGFACE_HUB_CACHE");
        create_folder(*scratch_ / "home");
        write_file(*scratch_ / "home/token", "stored\n");
        qputenv("HF_HUB_ETAG_TIMEOUT", "1500000000");
        const HubSettings settings = HubSettings::from_environment();
        QCOMPARE(settings.cache, *scratch_ / "home/hub");
        QCOMPARE(settings.token, "stored");
        QCOMPARE(settings.metadata_timeout.count(), 86'400);
        qputenv("HUGGING_FACE_HUB_TOKEN", "older");
        QCOMPARE(HubSettings::from_environment().token, "older");
        qputenv("HF_TOKEN", "given");
        QCOMPARE(HubSettings::from_environment().token, "given");
        qputenv("HF_TOKEN", " \n");
        QCOMPARE(HubSettings::from_environment().token, "stored");
        qputenv("HF_TOKEN", "given");
        qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "True");
        QCOMPARE(HubSettings::from_environment().token, "");
        isolate_from_hub(*scratch_);
        QCOMPARE(HubSettings::from_environment().token, "stored");
    }
};

QTEST_GUILESS_MAIN(HubTest)
#include "hub_test.moc"
