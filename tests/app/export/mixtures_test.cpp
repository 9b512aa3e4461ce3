#include <gmock/gmock.h>
#include <QRegularExpression>

#include "app/export/file_io.h"
#include "app/export/formats.h"
#include "app/render/paint/paths.h"
#include "core/analysis/table_check.h"
#include "core/event/event.h"
#include "core/io/plan_file/document_file.h"
#include "core/io/reports/reports.h"
#include "core/placement/collection/usage.h"
#include "core/plan/scenario_needs.h"
#include "core/transaction/transaction.h"
#include "tests/app/program.h"
#include "tests/support/boards.h"
#include "tests/support/mixtures.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

/// The places that the rows of a sheet give, in inches from the corner of the table.
std::vector<Point> places_on_sheet(const QString& text, double per_inch) {
  const QRegularExpression row(R"((?:middle|corner) +([\d½]+)(?:″| cm) +([\d½]+)(?:″| cm))");
  std::vector<Point> places;
  for (const QRegularExpressionMatch& match : row.globalMatch(text)) {
    const auto inches = [&](int part) { return match.captured(part).replace("½", ".5").toDouble() / per_inch; };
    places.push_back({inches(1), inches(2)});
  }
  return places;
}

TEST(PrintedMixtures, TheSheetAgreesWithThePlan) {
  const Scratch scratch;
  int warnings = 0;
  int checked = 0;
  for (Seed seed = 0; seed < 28; ++seed) {
    const Plan plan = in_unit(mixed_plan(seed), seed % 2 == 0 ? Unit{} : centimetres());
    const Board& board = plan.board;
    if (board.unit != plan.unit) continue;
    ++checked;
    write_file(scratch.path("a.pdf"), encoded(plan, Format::Pdf, {.style = Style::Line}));
    const QString text = to_qt(shell(scratch, "pdftotext -layout a.pdf -").out);
    const QString words = text.simplified();
    EXPECT_TRUE(words.contains(to_qt("Table " + plan.unit.exact_text(board.table_size())))) << seed;
    const bool is_crowded = std::ranges::any_of(board.pieces, &Piece::wants_room);
    EXPECT_EQ(words.contains("There is no room for") || words.contains(" overlaps "), is_crowded) << seed;
    EXPECT_EQ(words.contains("There is no way over"), finding_of(Check::RiverWithoutCrossing, plan).has_value())
        << seed;
    EXPECT_TRUE(words.contains(to_qt(scenario_lack(plan)))) << seed;
    warnings += static_cast<int>(obstacles_to_play(plan).size());

    const std::vector<Point> places = places_on_sheet(text, plan.unit.per_inch);
    EXPECT_EQ(places.size(), board.pieces.size() + board.crossings.size()) << seed;
    for (const Piece& piece : board.pieces) {
      // Rounding to half an inch each way moves a point by up to 0.36″.
      const auto leads_to_it = [&](Point at) {
        return gap_to_point(*piece.outline, at + board.table().corner()) < 0.36;
      };
      EXPECT_TRUE(std::ranges::any_of(places, leads_to_it)) << seed << piece.name;
    }
  }
  EXPECT_GE(checked, 24);
  EXPECT_GT(warnings, 0);
}

TEST(PrintedMixtures, APostedPictureOpensAsTheSameBoardWithoutItsNotes) {
  std::size_t rows = 0;
  for (Seed seed = 0; seed < 42; ++seed) {
    const Plan plan = apply_action(mixed_plan(seed), SetTitle{"Tortuga", "The gold is under the well"});
    const QByteArray picture =
        encoded(plan, Format::Png, {.ppi = 2, .margins = Margins::Caption, .style = Style::Line});
    const Plan opened = input_from(picture, "picture", {}).document.plan();
    EXPECT_EQ(board_json(opened), board_json(plan)) << seed;
    EXPECT_EQ(opened.notes, "") << seed;
    const Collection& carried = *opened.rules().collection;
    const Collection used = used_by(opened.board, carried);
    for (std::size_t row = 0; row < carried.pieces.size(); ++row)
      EXPECT_TRUE(carried.pieces[row].card || (used.pieces[row].count > 0 && used.pieces[row] == carried.pieces[row]))
          << seed << carried.pieces[row].name;
    rows += carried.pieces.size();
  }
  EXPECT_GT(rows, 20U);
}

TEST(LargestEvent, IsSavedAndOpened) {
  const Scratch scratch;
  const Plan table =
      apply_action(played_out("bolt-action", 1, {{"river", "any"}, {"terrain-cards", "6"}, {"building-cards", "6"}},
                              TableSize{96, 48}),
                   DressTable{});
  const Document document = event_of(std::vector(200, table));
  check_savable(document);
  scratch.write("a.terrain-event", write_document(document));
  ASSERT_GT(scratch.read("a.terrain-event").size(), 8U * 1024 * 1024);
  EXPECT_TRUE(open_input(scratch.path("a.terrain-event"), {}).document == document);
}

}  // namespace
}  // namespace terrain::test
