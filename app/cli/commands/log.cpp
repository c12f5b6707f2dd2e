#include "app/cli/command.h"
#include "operations/inspect_log.h"

namespace arenite::cli {

namespace {

class Log final : public Command {
public:
    Parameters options() override {
        return joined(
            {{Parameter(&input_, "file", "Log", "A LAS or CSV file of logs or core plugs.")
                  .spelt("FILE")
                  .needed()
                  .read(),
              output_parameter(output_, "A file for what was read, in metres, as .las or .csv.")},
             parameters(request_),
             parameters(choice_)});
    }

    void run(Console& console) override {
        const operations::LogReport report = operations::inspect_log(
            console.heeding(operations::import_log(input_, request_)), choice_);
        if (!output_.empty()) {
            write_log(output_, report.log);
        }
        console.print(describe(report) +
                          (choice_.curve.empty() ? "\nGive --curve to read one as porosity." : ""),
                      report);
    }

private:
    Path input_;
    Path output_;
    LogRequest request_;
    PorosityChoice choice_;
};

} // namespace

CommandEntry log_command() {
    return {"log", "Read a well log or a table of core plugs", std::make_unique<Log>()};
}

} // namespace arenite::cli
