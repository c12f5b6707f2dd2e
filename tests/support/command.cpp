#include "support/command.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QProcess>

namespace arenite::testing {

Json run_command(const Path& folder, const std::string& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder.c_str());
    process.start(QCoreApplication::applicationDirPath() + "/arenite-cli",
                  QProcess::splitCommand(QString::fromStdString(arguments + " --json")));
    process.waitForFinished(-1);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw std::runtime_error(arguments + ": " + process.readAllStandardError().toStdString());
    }
    return Json::parse(process.readAllStandardOutput().toStdString());
}

std::string first_difference(const Json& part, const Json& whole) {
    const Json found = whole.flatten();
    for (const Json wanted = part.flatten(); const auto& [place, value] : wanted.items()) {
        const Json other = found.value(place, Json("nothing"));
        const bool close = value.is_number_float() && other.is_number() &&
                           std::abs(value.get<double>() - other.get<double>()) <=
                               1e-11 * std::abs(value.get<double>());
        if (other != value && !close && !place.empty()) {
            return text("{} is {} and not {}", place, other.dump().substr(0, 200),
                        value.dump().substr(0, 200));
        }
    }
    return {};
}

} // namespace arenite::testing
