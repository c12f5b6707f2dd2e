// libFuzzer's entry points. tests/fuzz/run builds and runs this in a folder named after a parser.

#include "base/errors.h"
#include "fuzz/parsers.h"

using namespace arenite;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const testing::Parser parser = [] {
        for (const testing::Parser& each : testing::all_parsers()) {
            if (std::filesystem::current_path().filename() == each.name) {
                for (std::size_t example = 0; example < each.examples.size(); ++example) {
                    write_file(text("corpus/example-{}", example), each.examples[example]);
                }
                return each;
            }
        }
        throw std::invalid_argument("No parser has this folder's name.");
    }();
    try {
        parser.parse({data, data + size}, ".");
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    return 0;
}
