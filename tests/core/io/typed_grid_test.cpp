#include "core/io/typed_grid/typed_grid.h"

#include <gmock/gmock.h>

#include "core/analysis/balance/scores.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/input.h"
#include "core/io/reports/reports.h"
#include "core/placement/pieces/square_placement.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kExampleCodes = "- - Imp R/N HC C HC - C - - C - HC HC S - - C R/N";

Plan from_bytes(std::string_view bytes) { return read_input(bytes, "board.csv", {}).document.plan(); }
std::string complaint(std::string_view bytes) {
  return error_message_of<FileError>([bytes] { from_bytes(bytes); });
}

TEST(TypedGrid, IsReadAsPeopleSaveIt) {
  for (const char* name : {"plain.txt", "spreadsheet.csv", "names.csv", "forum-post.txt"}) {
    EXPECT_EQ(codes(from_bytes(fixture(std::string("grids/") + name))), kExampleCodes) << name;
  }
  EXPECT_EQ(score(from_bytes(fixture("grids/empty-row.csv")).board), (Scores{8, 8, 10, 3}));
}

TEST(TypedGrid, KeepsThePiecesThatItNames) {
  const Board board = from_bytes(fixture("grids/names.csv")).board;
  EXPECT_EQ(board.pieces_in(at("C1")).at(0)->name, "Dense jungle");
  EXPECT_EQ(board.pieces_in(at("B2")).at(0)->name, "Stone walls");
  EXPECT_EQ(board.pieces_in(at("E4")).at(0)->name, "Loose sand");
}

TEST(TypedGrid, IsFoundInOtherLayouts) {
  for (const char* text : {
           "Friday - table 2\n\n- - Imp R/N HC\nC HC - C -\n\n- C - HC HC\nS - - C R/N\n\ntop 7, bottom 12",
           "  A B C D E\n1 - - Imp R/N HC\n2 C HC - C -\n3 - C - HC HC\n4 S - - C R/N",
           "Row 4: S - - C R/N\nRow 3: - C - HC HC\nRow 2: C HC - C -\nRow 1: - - Imp R/N HC",
           "E,D,C,B,A\nHC,R/N,Imp,,\n,C,,HC,C\nHC,HC,,C,\nR/N,C,,,S",
           "A,B,C,D,E,Notes\n,,Imp,R/N,HC,far side\nC,HC,,C,,\n,C,,HC,HC,\nS,,,C,R/N,by the door",
           "sep=;\r;;Imp;R/N;HC;\rC;HC;;C;;\r;C;;HC;HC;\rS;;;C;R/N;\r",
           "\t\tImp\tR/N\tHC\nC\tHC\t\tC\n\tC\t\tHC\tHC\nS\t\t\tC\tR/N",
           "-\t\t-\tImp\tR/N\tHC\nC\tHC\t\t-\tC\t-\n-\tC\t-\tHC\tHC\nS\t-\t-\tC\tR/N",
           "–,–,Imp,R/N,HC\nC,HC,–,C,–\n–,C,–,HC,HC\nS,–,–,C,R/N",
           "A|B|C|D|E\n-|-|-|-|-\n-|-|Imp|R/N|HC\nC|HC|-|C|-\n-|C|-|HC|HC\nS|-|-|C|R/N",
           "+---+\n| | |Imp|R/N|HC|\n+---+\n|C|HC| |C| |\n+---+\n| |C| |HC|HC|\n+---+\n|S| | |C|R/N|\n+---+",
           ("- - deep water rough, no cover hard cover\nfence stone wall - cover -\n- tall grass - ledges HC\nhut - - "
            "C loose sand"),
           ("| --- | --- | Imp | R/N | HC |\n| C | HC | --- | C | --- |\n| --- | C | --- | HC | HC |\n| S | --- | --- "
            "| "
            "C | R/N |"),
       }) {
    EXPECT_EQ(complaint(text), "") << text;
    EXPECT_EQ(complaint(text).empty() ? codes(from_bytes(text)) : "", kExampleCodes) << text;
  }
}

TEST(TypedGrid, MayHaveLetteredRowsAndNumberedColumns) {
  for (const char* text : {
           "  1 2 3 4 5\nA - - Imp R/N HC\nB C HC - C -\nC - C - HC HC\nD S - - C R/N",
           "Club night\n,1,2,3,4,5\nA,,,Imp,R/N,HC\nB,C,HC,,C,\nC,,C,,HC,HC\nD,S,,,C,R/N",
           "\t1\t2\t3\t4\t5\na\t\t\tImp\tR/N\tHC\nb\tC\tHC\t\tC\nc\t\tC\t\tHC\tHC\nd\tS\t\t\tC\tR/N",
           "| |1|2|3|4|5|\n|-|-|-|-|-|-|\n|A|-|-|Imp|R/N|HC|\n|B|C|HC|-|C|-|\n|C|-|C|-|HC|HC|\n|D|S|-|-|C|R/N|",
           "A: - - Imp R/N HC\nB: C HC - C -\nC: - C - HC HC\nD: S - - C R/N",
           "Row A - - Imp R/N HC\nRow B C HC - C -\nRow C - C - HC HC\nRow D S - - C R/N\n1 2 3 4 5\nC = cover",
           "  1 2 3 4\nA - C - S\nB - HC C -\nC Imp - - -\nD R/N C HC C\nE HC - HC R/N",
       }) {
    EXPECT_EQ(complaint(text).empty() ? codes(from_bytes(text)) : complaint(text), kExampleCodes) << text;
  }
  EXPECT_THAT(complaint("  1 2 3 4 5\nA - - Imp R/N HC\nB C HC - C\nC - C - HC HC\nD S - - C R/N"),
              HasSubstr("row 2 has 4 cells"));
}

TEST(TypedGrid, NamesTheSquareOfAWrongCode) {
  EXPECT_EQ(complaint(fixture("grids/bad-code.txt")),
            "board.csv, row 2, column D (D2): 'HX' is not a terrain code. Did you mean HC?");
  EXPECT_THAT(complaint("HX,,,,\nC,,,,\nC,,,,\nC,,,,\n,,,,"), HasSubstr("(A1): 'HX'"));
  EXPECT_THAT(complaint("swamp,,,,\nC,,,,\nC,,,,\nC,,,,\n,,,,"), HasSubstr("(A1): 'swamp'"));
  EXPECT_THAT(complaint("pond,swamp,orchard,,C\nC,,,,\nC,,,,\nC,,,,"), HasSubstr("(A1): 'pond'"));
  EXPECT_THAT(complaint("C,,,,\nC,,,,\nC,,,,\nswamp,,,,\n,,,,"), HasSubstr("(A4): 'swamp'"));
  EXPECT_THAT(
      complaint(joined_text(std::vector<std::string>(25, "C"), "+") + " - - - -\n- - - - -\n- - - - -\n- - - - -"),
      testing::AllOf(HasSubstr("(A1): "), HasSubstr("24")));
}

TEST(TypedGrid, NamesARowOfTheWrongLength) {
  EXPECT_THAT(complaint(fixture("grids/short-row.txt")), HasSubstr("board.csv: row 2 has 4 cells, not 5."));
  EXPECT_THAT(complaint("Rough, cover,C,C,C,\nC,C,C,C,C\nC,C,C,C,C\nC,C,C,C,C"),
              HasSubstr("row 1 has 6 cells, not 5."));
  EXPECT_THAT(complaint("C,C,C,C,C\nC,C,C,C,C\nC,C,C,C,C"), HasSubstr("3 rows, not 4"));
  EXPECT_THAT(complaint(std::string(kPublishedExample) + "\n\n" + std::string(kPublishedExample)),
              HasSubstr("8 rows, not 4"));
}

TEST(TypedGrid, IsNotGuessedAtWhenItCanBeReadInTwoWays) {
  EXPECT_THAT(complaint(",,,,\nC,,,,\nC,,,,\nC,,,,\n,,,,"), HasSubstr("blank rows could be margins"));
  EXPECT_THAT(complaint("Club night,,,,\n,,,,\nC,,,,\nC,,,,\nC,,,,"), HasSubstr("blank rows could be margins"));
  EXPECT_THAT(complaint(",C,,,C,\n,C,,,C,\n,C,,,C,\n,C,,,C,"), HasSubstr("blank columns could be margins"));
}

TEST(TypedGrid, IsReadBackFromWhatTheProgramWrites) {
  for (Seed seed = 0; seed < seeds(100); ++seed) {
    const Plan plan = dealt(seed);
    EXPECT_EQ(codes(from_bytes(grid_csv(plan.board, plunder_rules()))), codes(plan));
    EXPECT_EQ(codes(from_bytes(title_text(plan) + log_text(plan) + board_text(plan))), codes(plan));
  }
}

TEST(Input, SaysWhatAFileIsWhenItIsNeitherPlanNorGrid) {
  EXPECT_EQ(complaint(" \n"), "board.csv: it is empty.");
  EXPECT_THAT(complaint("\x01\x02\x03"), HasSubstr("not text"));
  EXPECT_THAT(complaint("Dear club members"), HasSubstr("no grid of 4 rows by 5 cells"));
  EXPECT_THAT(complaint(std::string((8 * 1024 * 1024) + 1, 'C')), HasSubstr("limit is 8 MB"));
}

TEST(TypedGrid, WithRandomDamageIsReadOrRefusedWithAMessage) {
  Chance chance(1, "damage");
  const std::string marks = ",;|\t\n\" -+1AC#\xFF";
  Seed refused = 0;
  for (Seed run = 0; run < seeds(3000); ++run) {
    std::string text = fixture(chance.one_of(std::vector<std::string>{"grids/plain.txt", "grids/spreadsheet.csv",
                                                                      "grids/forum-post.txt", "grids/names.csv"}));
    for (int cut = chance.from(1, 4); cut > 0; --cut) {
      text.replace(static_cast<std::size_t>(chance.from(0, static_cast<int>(text.size()) - 1)),
                   static_cast<std::size_t>(chance.from(0, 6)), static_cast<std::size_t>(chance.from(0, 2)),
                   marks[static_cast<std::size_t>(chance.from(0, 12))]);
    }
    const std::string message = complaint(text);
    ASSERT_TRUE(message.empty() || (message.starts_with("board.csv") && message.find('\n') == std::string::npos))
        << message;
    refused += message.empty() ? 0U : 1U;
  }
  EXPECT_GT(refused, seeds(3000) / 2);
}

/// The board's codes with `between` after each but the last of a row.
std::string typed_with(const Plan& plan, std::string_view between, std::string_view empty) {
  std::string text;
  for (const Square square : plan.board.grid.squares()) {
    const Contents contents = contents_of(plan.board, square);
    text += contents.empty() ? std::string(empty) : code_of(contents, plan.rules());
    text += square.column + 1 < plan.board.grid.columns ? between : "\n";
  }
  return text;
}

TEST(TypedGrid, OfAnyDealtBoardReadsAsItselfWithAnySeparator) {
  for (Seed seed = 0; seed < seeds(400); ++seed) {
    const Plan plan = seed % 10 == 9 ? played_out("bolt-action", seed) : dealt(seed, no_routes());
    for (const std::string_view between : {" ", "  ", "\t", ",", ", ", ";", "|", " | "}) {
      const std::string text = typed_with(plan, between, seed % 3 == 0 ? "0" : "-");
      std::string read;
      ASSERT_EQ(error_message_of<FileError>(
                    [&] { read = typed_with(from_bytes(seed % 2 == 0 ? text : lower_case(text)), " ", "-"); }),
                "")
          << text;
      ASSERT_EQ(read, typed_with(plan, " ", "-")) << text;
      if (seed % 9 != 0) continue;
      std::string lettered;
      for (int column = 1; column <= plan.board.grid.columns; ++column)
        lettered.append(between).append(std::to_string(column));
      char letter = 'A';
      for (const std::string_view row : split(trimmed(text), '\n'))
        lettered.append({'\n', letter++}).append(between).append(row);
      ASSERT_EQ(complaint(lettered).empty() ? typed_with(from_bytes(lettered), " ", "-") : complaint(lettered), read)
          << lettered;
    }
  }
}

TEST(TypedGrid, IsReadAsPeoplePostIt) {
  const std::string plain = "- - Imp R/N HC\nC HC - C -\n- C - HC HC\nS - - C R/N\n";
  const std::string commas = "-,-,Imp,R/N,HC\nC,HC,-,C,-\n-,C,-,HC,HC\nS,-,-,C,R/N\n";
  for (const std::string& text : std::vector<std::string>{
           "- - Imp -2 R/N -1 HC +3\nC +2 HC +3 - C +2 -\n- C +2 - HC +3 HC +3\nS +3 - - C +2 R/N -1",
           "-,-,Imp(-2),R/N(-1),HC(3)\nC(2),HC(3),-,C(2),-\n-,C+2,-,HC+3,HC+3\nS=3,-,-,C 2,R/N-1",
           "- 0 - 0 Imp -2 R/N -1 HC 3\nC 2 HC 3 - 0 C 2 - 0\n- 0 C 2 - 0 HC 3 HC 3\nS 3 - 0 - 0 C 2 R/N -1",
           ",,,,Imp,-2,R/N,-1,HC,3\nC,2,HC,3,,,C,2,,\n,,C,2,,,HC,3,HC,3\nS,3,,,,,C,2,R/N,-1",
           "- - Imp R/N HC\n    -2  -1  +3\nC HC - C -\n+2 +3  +2\n- C - HC HC\n  +2  +3 +3\nS - - C R/N\n+3  +2 -1",
           "-,-,Imp,R/N,HC\n0,0,-2,-1,3\nC,HC,-,C,-\n2,3,0,2,0\n-,C,-,HC,HC\n0,2,0,3,3\nS,-,-,C,R/N\n3,0,0,2,-1",
           (",A,B,C,D,E\n1,,,Imp,R/N,HC\n,,,-2,-1,3\n2,C,HC,,C,\n,2,3,,2,\n3,,C,,HC,HC\n,,2,,3,3\n4,S,,,C,R/"
            "N\n,3,,,2,-1"),
           "-,-,\"Imp.\n-2\",\"R/N\n-1\",\"HC\n+3\"\nC,HC,-,C,-\n-,C,-,HC,HC\nS,-,-,C,R/N",
           ("Example\n\n-\n\n-\n\nImp.\n\n-2\n\nR/"
            "N\n-1\nHC\n+3\nC\n+2\nHC\n+3\n-\nC\n+2\n-\n-\nC\n+2\n-\nHC\n+3\nHC\n+3\n*S*\n+3\n-\n-\nC\n+2\n"
            "R/N\n-1\nLeft: 10\nRight: 11\nTop: 7(+3)\nBottom 12"),
           plain + "\nC = cover\nHC = hard cover\nS = structure",
           plain + "Key:\nC - cover\nHC - hard cover (+3)\nImp: impassable\n- = empty",
           plain + "C = cover, HC = hard cover, S = structure\nR/N = rough, no cover, Imp = impassable, - = nothing",
           commas + ",,,,\nKey,,,,\nC,cover,+2,,\nHC,hard cover,+3,,",
           plain + "Top: 7  Bottom: 12\nLeft 10\nRight 0",
           commas + "5,5,-2,6,5",
           "- - Imp R/N HC = 0\nC HC - C - = 7\n- C - HC HC = 8\nS - - C R/N = 4",
           "-,-,Imp,R/N,HC,Top: 7\nC,HC,-,C,-,\n-,C,-,HC,HC,Bottom: 12\nS,-,-,C,R/N,",
           "Anne wrote:\n> > - - Imp R/N HC\n> > C HC - C -\n> > - C - HC HC\n> > S - - C R/N\n> Is it fair?",
           "[quote=Anne][code]" + plain + "[/code][/quote]",
           "* - - Imp R/N HC\n* C HC - C -\n* - C - HC HC\n* S - - C R/N",
           "•\t-,-,Imp,R/N,HC\n•\tC,HC,-,C,-\n•\t-,C,-,HC,HC\n•\tS,-,-,C,R/N",
           "- - - Imp R/N HC\n- C HC - C -\n- - C - HC HC\n- S - - C R/N",
           "- Row 1: - - Imp R/N HC\n- Row 2: C HC - C -\n- Row 3: - C - HC HC\n- Row 4: S - - C R/N",
           "[ ][ ][Imp][R/N][HC]\n[C][HC][ ][C][ ]\n[ ][C][ ][HC][HC]\n[S][ ][ ][C][R/N]",
           "- - Imp R/N HC  <- my side\nC HC - C -\n- C - HC HC\nS - - C R/N <- Bob deploys",
           "0 0 Imp R/N HC\nC HC 0 C 0\n0 C 0 HC HC\nS 0 0 C R/N",
           "1 0 0 Imp R/N HC\n2 C HC 0 C 0\n3 0 C 0 HC HC\n4 S 0 0 C R/N",
       }) {
    EXPECT_EQ(complaint(text).empty() ? codes(from_bytes(text)) : complaint(text), kExampleCodes) << text;
  }
}

TEST(TypedGrid, IsRefusedWhereAValueAndItsCodeDisagree) {
  EXPECT_THAT(complaint("- - - - -\nC +3 - - - -\n- - - - -\n- - - - -"),
              HasSubstr("(A2): 'C +3' gives the value +3, but C is worth +2."));
}

}  // namespace
}  // namespace terrain::test
