#include <QImage>
#include "app/export/png.h"
#include "core/io/plan_file/plan_file.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

constexpr std::size_t kEightMegabytes = std::size_t{8} << 20U;

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t time = 0; time < times; ++time) all += text;
  return all;
}

std::string padded_plan(std::size_t size) {
  std::string text = write_plan(dealt(36));
  text.resize(size, ' ');
  return text;
}

std::string in_png(const std::string& plan) {
  QImage image(1, 1, QImage::Format_RGB32);
  image.fill(Qt::white);
  image.setText("terrain-planner-plan", QByteArray::fromStdString(plan).toBase64());
  return png_bytes(image).toStdString();
}

std::string in_svg(const std::string& plan) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg"><metadata><plan xmlns="urn:terrain-planner">)" +
         QByteArray::fromStdString(plan).toBase64().toStdString() + "</plan></metadata></svg>";
}

/// The program has half a gigabyte of address space. The time limit is there only to end a hang.
class Limits : public CommandLine {
 protected:
  [[nodiscard]] QString reading(const QString& arguments, std::string_view input) const {
    scratch().write("input", input);
    return R"(ulimit -v 500000; timeout 60 "$PLANNER" )" + arguments + " input";
  }

  void expect_read(const QString& arguments, std::string_view input) const {
    const Outcome outcome = run(reading(arguments, input));
    EXPECT_EQ(outcome.status, 0) << outcome.notes;
  }
};

TEST_F(Limits, APlanMayHaveEightMegabytesAloneOrInAPicture) {
  for (const auto& wrapped :
       std::vector<std::function<std::string(const std::string&)>>{std::identity(), in_png, in_svg}) {
    expect_read("score", wrapped(padded_plan(kEightMegabytes)));
    expect_refusal(reading("score", wrapped(padded_plan(kEightMegabytes + 1))), 1, "The limit is 8 MB");
    expect_refusal(reading("score", wrapped(padded_plan(4 * kEightMegabytes))), 1, "The limit is 8 MB");
    expect_refusal(reading("score", wrapped("{\"a\":" + repeated("[", 32))), 1, "The limit is 32 levels");
  }
  expect_refusal(reading("score", "<svg>" + repeated("<g>", 2'000'000)), 1, "no plan in it");
  expect_refusal(reading("score", in_svg(padded_plan(90'000)).substr(0, 900)), 1, "cut short");
}

TEST_F(Limits, HouseRulesMayHaveEightMegabytesAndThirtyTwoLevels) {
  expect_read("generate --seed 1 --rules", "#" + repeated("[", kEightMegabytes - 1));
  expect_refusal(reading("generate --seed 1 --rules", "#" + repeated("[", kEightMegabytes)), 1, "The limit is 8 MB");
  for (const std::string& deep : {"a = " + repeated("[", 33), "a" + repeated(".a", 1'000'000) + " = 1",
                                  "b = '''x''''\n[a" + repeated(".\"#\"", 1'000'000) + "]"})
    expect_refusal(reading("generate --seed 1 --rules", deep), 1, "The limit is 32 levels");
  expect_refusal(reading("generate --seed 1 --rules", "a = " + repeated("[", 32) + repeated("]", 32)), 1,
                 "'a' is not a key");
}

TEST_F(Limits, APlanThatCouldNotBeOpenedAgainIsNotWritten) {
  expect_refusal(reading("generate --seed 1 -o a.terrain --rules", "#" + repeated("x", kEightMegabytes - 1)), 1,
                 "The limit is 8 MB");
  EXPECT_EQ(scratch().names(), QStringList{"input"});
}

TEST_F(Limits, ACollectionMayHaveTwoThousandRowsAndAnyNumberOfEmptyOnes) {
  const std::string headings = "Name,Kind,Count,Width,Depth\n";
  const QString arguments = "generate --seed 1 --collection";
  expect_read(arguments, headings + repeated("Hut,structure,1,4,3\n", 2000) + repeated(",,,,\n", 1'000'000));
  for (const std::string& many :
       {headings + repeated("Hut,structure,1,4,3\n", 2001), repeated("a\n", 4'000'000), repeated(",", 8'000'000) + "a"})
    expect_refusal(reading(arguments, many), 1, "limit is 2000 rows");
  expect_refusal(reading(arguments, repeated("a", kEightMegabytes + 1)), 1, "The limit is 8 MB");
  expect_refusal(reading(arguments, headings + repeated("\"", 6'000'000) + ",cover,1,2,2"), 1, "up to 190 characters");
  expect_refusal(reading(arguments, headings + "Road,road,9999,9999,3"), 1, "the limit is 99999″ of road");
}

TEST_F(Limits, TheLargestTableIsMadeAndOneInchMoreIsRefused) {
  EXPECT_EQ(boards("planner generate --seed 1 --table 240x240 --balance --json").at(0)["table"]["width"], 240);
  expect_refusal("planner generate --seed 1 --table 241x240", 2, "The limit is 240″");
  expect_refusal("planner generate --seed 1 --count 501 -o a.pdf", 2, "500 pages");
}

}  // namespace
}  // namespace terrain::test
