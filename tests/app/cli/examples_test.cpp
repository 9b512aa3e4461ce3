#include <QDirIterator>
#include <QRegularExpression>
#include <algorithm>
#include "tests/app/cli/command_line.h"

namespace terrain::test {
namespace {

QString page_in_the_source(const QString& path) {
  QFile file(QDir(TERRAIN_SOURCE).filePath(path));
  if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
    throw std::runtime_error(path.toStdString() + " cannot be read");
  return QString::fromUtf8(file.readAll());
}

QStringList pages_in_the_source() {
  QStringList pages{"README.md"};
  for (QDirIterator files(TERRAIN_SOURCE "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();)
    pages << QDir(TERRAIN_SOURCE).relativeFilePath(files.next());
  pages.sort();
  return pages;
}

/// The text of each block of code in this language.
QStringList fenced_blocks(const QString& text, const QString& language) {
  const QRegularExpression fence("^ *```" + language + "\n([^`]*)```", QRegularExpression::MultilineOption);
  QStringList blocks;
  for (const QRegularExpressionMatch& match : fence.globalMatch(text)) blocks << match.captured(1);
  return blocks;
}

/// The whole value, with each list in it cut to the length that it has in the sample.
nlohmann::json shortened_like(const nlohmann::json& sample, const nlohmann::json& whole) {
  if (sample.is_array() && whole.is_array()) {
    nlohmann::json items = nlohmann::json::array();
    for (std::size_t index = 0; index < std::min(sample.size(), whole.size()); ++index)
      items.push_back(shortened_like(sample.at(index), whole.at(index)));
    return items;
  }
  nlohmann::json fields = whole;
  if (sample.is_object() && whole.is_object()) {
    for (const auto& field : sample.items()) {
      if (whole.contains(field.key())) fields.at(field.key()) = shortened_like(field.value(), whole.at(field.key()));
    }
  }
  return fields;
}

class ManualExamples : public CommandLine {
 protected:
  /// The lines of the text's shell blocks that run a subcommand, in order, as commands for `run`. One that would deal
  /// from a fresh seed is given one.
  [[nodiscard]] QStringList examples_in(const QString& text) const {
    const QRegularExpression call(R"(^ *(?:\./run|terrain-planner) +(([a-z]+).*)$)",
                                  QRegularExpression::MultilineOption);
    QStringList examples;
    for (const QRegularExpressionMatch& match : call.globalMatch(fenced_blocks(text, "sh").join('\n'))) {
      const QString listed = "\n  " + match.captured(2) + "  ";
      const bool deals = match.captured(2) == "generate" || match.captured(2) == "event";
      QString command = match.captured(1);
      if (deals && !command.contains("--seed")) command.insert(match.capturedLength(2), " --seed 1");
      if (help_.contains(listed)) examples << "planner " + command;
    }
    return examples;
  }

  /// Saves one of a page's blocks in this language, as the page tells its reader to.
  void save_block(const QString& page, const QString& language, const QString& name, int place = 0) const {
    scratch().write(name, fenced_blocks(page_in_the_source(page), language).value(place).toStdString());
  }

 private:
  QString help_ = QString::fromStdString(run("planner --help").out);
};

TEST_F(ManualExamples, AllRun) {
  save_block("docs/generators.md", "toml", "frontier.toml");
  save_block("docs/generators.md", "toml", "frontier-rules.toml", 4);
  save_block("docs/guide/house-rules.md", "toml", "house.toml");
  save_block("docs/guide/typed-grids.md", "text", "grid.txt");
  const QString club = "tests/fixtures/collections/club.csv";
  ASSERT_TRUE(QDir(scratch().folder()).mkpath("tests/fixtures/collections"));
  scratch().write(club, page_in_the_source(club).toStdString());

  QStringList examples;
  for (const QString& page : pages_in_the_source()) examples << examples_in(page_in_the_source(page));
  ASSERT_FALSE(examples.isEmpty());
  for (const QString& example : examples) {
    const Outcome outcome = run(example);
    EXPECT_EQ(outcome.status, 0) << example.toStdString() << '\n' << outcome.notes;
  }
}

TEST_F(ManualExamples, TheJsonSampleIsWhatTheCommandBeforeItPrints) {
  const QString page = page_in_the_source("docs/command-line.md");
  const QStringList samples = fenced_blocks(page, "json");
  const QStringList examples = examples_in(page.left(page.indexOf("```json")));
  ASSERT_EQ(samples.size(), 1);
  ASSERT_FALSE(examples.isEmpty());
  const std::vector<nlohmann::json> printed = boards(examples.back());
  ASSERT_EQ(printed.size(), 1U);
  const nlohmann::json sample = nlohmann::json::parse(samples.front().toStdString());
  EXPECT_EQ(sample, shortened_like(sample, printed.front()));
}

}  // namespace
}  // namespace terrain::test
