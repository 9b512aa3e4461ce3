#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include "core/base/text.h"
#include "tests/app/program.h"

namespace terrain::test {

/// Runs the real program in an empty folder.
class CommandLine : public testing::Test {
 protected:
  [[nodiscard]] Outcome run(const QString& command) const { return shell(scratch_, command); }
  [[nodiscard]] const Scratch& scratch() const { return scratch_; }

  [[nodiscard]] std::vector<nlohmann::json> boards(const QString& command) const {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.notes;
    std::vector<nlohmann::json> all;
    for (const std::string_view line : split(trimmed(outcome.out), '\n')) all.push_back(nlohmann::json::parse(line));
    return all;
  }

  void expect_refusal(const QString& command, int status, const std::string& words) const {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, status) << command;
    EXPECT_THAT(outcome.notes, testing::HasSubstr(words)) << command;
    EXPECT_EQ(std::ranges::count(outcome.notes, '\n'), 1) << outcome.notes;
    EXPECT_EQ(outcome.out, "") << command;
  }

 private:
  Scratch scratch_;
};

}  // namespace terrain::test
