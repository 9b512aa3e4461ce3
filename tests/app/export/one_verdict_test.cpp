#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/export/file_io.h"
#include "app/export/formats.h"
#include "app/render/map/map_margins.h"
#include "core/batch/board_search.h"
#include "core/event/event.h"
#include "core/io/reports/reports.h"
#include "tests/app/program.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

/// The verdict by the manual, from the figures in the JSON. There is none for a rule set that has no points.
std::optional<bool> is_even_by_manual(const Plan& plan) {
  const nlohmann::json report = nlohmann::json::parse(board_json(plan));
  const auto gap = [&report](const char* key, const char* one, const char* other) {
    return std::abs(report.at(key).at(one).get<int>() - report.at(key).at(other).get<int>());
  };
  if (report.at("scores").is_null()) return std::nullopt;
  if (report.contains("hard-cover"))
    return gap("hard-cover", "top", "bottom") <= 1 && gap("soft-cover", "top", "bottom") <= 2;
  return std::max(gap("scores", "top", "bottom"), gap("scores", "left", "right")) <= plan.max_gap;
}

std::optional<bool> verdict_in(const std::string& words) {
  if (testing::Value(words, testing::ContainsRegex("[Uu]neven(,| in|\\))"))) return false;
  return testing::Value(words, testing::ContainsRegex("[Ee]ven(, gap| in cover|\\))")) ? std::optional(true)
                                                                                       : std::nullopt;
}

/// Paper gives no verdict on even scores where the sides are unfair, as that would be read as a pass.
std::optional<bool> printed_verdict(const Plan& plan) {
  const std::optional<bool> is_even = is_even_by_manual(plan);
  return is_even != false && is_unfair(plan) ? std::nullopt : is_even;
}

void expect_one_verdict(const Plan& plan, const BoardSettings& settings) {
  const std::optional<bool> is_even = is_even_by_manual(plan);
  const bool is_ready = is_even != false && !is_unfair(plan);
  EXPECT_EQ(status_of(plan).phase, is_ready ? Phase::Ready : Phase::Balancing);
  EXPECT_EQ(standing_of(plan).startsWith("✕"), !is_ready || !obstacles_to_play(plan).empty());
  EXPECT_EQ(verdict_in(board_text(plan)), is_even);
  EXPECT_EQ(verdict_in(summary_text(plan)), is_even);
  EXPECT_EQ(verdict_in(standing_of(plan).toStdString()),
            obstacles_to_play(plan).empty() ? printed_verdict(plan) : std::nullopt);
  EXPECT_EQ(evened(plan) == plan, is_even != false);
  if (is_even) {
    EXPECT_EQ(matches(plan, filter_from({"even"}, settings)), is_even);
    EXPECT_EQ(matches(plan, filter_from({"fair"}, settings)), is_ready);
  }
}

class OneVerdict : public testing::TestWithParam<std::string> {};

TEST_P(OneVerdict, IsGivenByTheWindowTheSheetTheReportsAndTheSearch) {
  const Scratch scratch;
  const BoardSettings settings{.rule_set = rule_set_named(GetParam()), .table = {}, .options = {}};
  std::set<std::optional<bool>> verdicts;
  for (Seed seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    const Plan plan = apply_action(played_out(GetParam(), seed), SetMaxGap{std::array{2, 0, 5, 1}.at(seed % 4)});
    expect_one_verdict(plan, settings);
    if (!verdicts.insert(is_even_by_manual(plan)).second) continue;
    write_file(scratch.path("sheet.pdf"), encoded(plan, Format::Pdf, {}));
    EXPECT_EQ(verdict_in(shell(scratch, "pdftotext sheet.pdf -").out), printed_verdict(plan));
  }
  EXPECT_EQ(verdicts.size(), (*settings.rule_set).info.has_points() ? 2U : 1U);
}

TEST_P(OneVerdict, IsThatEachTableOfAnEventIsEven) {
  Document document;
  document.event.settings.rule_set = rule_set_named(GetParam());
  document = with_more_tables(document, 2, 5);
  ASSERT_EQ(document.tables.size(), 2U);
  for (std::size_t index = 0; index < 2; ++index) {
    EXPECT_NE(is_even_by_manual(document.table(index)), false);
    expect_one_verdict(document.table(index), document.event.settings);
  }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, OneVerdict, testing::ValuesIn(rule_set_ids()));

}  // namespace
}  // namespace terrain::test
