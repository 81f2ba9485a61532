#pragma once

#include "core/models/hub/hub_settings.h"

#include <QProcess>

namespace faultline::testing {

/// Why a test may not download that model from the real hub, or null if it may.
inline const char* why_no_download(std::string_view name) {
    if (qEnvironmentVariableIsEmpty("FAULTLINE_TEST_HUB"))
        return "Set FAULTLINE_TEST_HUB=1 to download a model from the hub.";
    // Another program asks, so that no fault of our own client can pass for an outage.
    const std::string address =
        HubSettings::from_environment().endpoint + "/" + std::string(name) + "/resolve/main/config.json";
    const int status = QProcess::execute("curl", {"--silent", "--fail", "--location", "--max-time", "20", "--output",
                                                  QProcess::nullDevice(), address.c_str()});
    return status == 0 ? nullptr : "curl cannot reach the hub.";
}

} // namespace faultline::testing
