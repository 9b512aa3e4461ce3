#pragma once

#include <QStringList>
#include <cstdint>
#include <optional>

#include "app/window/state/export_choices.h"
#include "core/rule_sets/registry.h"

namespace terrain {

enum class Speed : std::uint8_t { Off, Fast, Normal, Slow };
enum class Appearance : std::uint8_t { Desktop, Light, Dark };

/// A generator that the player has opened. Its text is kept too, so it stays when its file has gone or has a mistake in
/// it.
struct OwnGenerator {
  QString path;
  Shared<RuleSet> rule_set;
};

/// What is remembered between runs. A value that cannot be read counts as not set.
class Preferences : public SettingsStore {
 public:
  static constexpr const char* kOwnDiceKey = "own-dice";

  [[nodiscard]] Speed speed() const;
  void set_speed(Speed speed);
  [[nodiscard]] Appearance appearance() const;
  void set_appearance(Appearance appearance);
  [[nodiscard]] bool shows_labels() const;
  void set_shows_labels(bool shown);
  /// Inches or centimetres, for every length that is shown or printed.
  [[nodiscard]] Unit unit() const;
  void set_unit(const Unit& unit);

  [[nodiscard]] QByteArray geometry() const { return value("geometry").toByteArray(); }
  void set_geometry(const QByteArray& geometry) { setValue("geometry", geometry); }
  /// How far the view is turned, in right angles.
  [[nodiscard]] int quarter_turns() const { return value("view-turns").toInt() & 3; }
  void set_quarter_turns(int turns) { setValue("view-turns", turns); }

  /// The collection is kept even while it is not in use.
  [[nodiscard]] std::optional<Collection> collection() const;
  [[nodiscard]] bool uses_collection() const { return value("uses-collection").toString() == "true"; }
  void set_collection(const Collection& collection, bool is_used);
  /// The name of the file that it was opened from, or else "My terrain".
  [[nodiscard]] QString collection_name() const { return value("collection-name", tr("My terrain")).toString(); }
  void set_collection_name(const QString& name) { setValue("collection-name", name); }
  void set_house_rules(const std::string& id, const std::string& toml);
  /// The player's own house rules and collection, which new boards of this rule set have.
  [[nodiscard]] Shared<RuleSet> customised_rule_set(const RuleSet& base) const;

  /// In the order in which they were first opened.
  [[nodiscard]] std::vector<OwnGenerator> generators() const;
  [[nodiscard]] QStringList generator_files() const { return value("generator-files").toStringList(); }
  /// A generator as the player's file has it now, which may be newer than a board's. Any other stays as it is.
  [[nodiscard]] Shared<RuleSet> latest_of(const Shared<RuleSet>& rule_set) const;
  /// It takes the place of any with the same file or the same id.
  void keep_generator(const OwnGenerator& generator);
  void forget_generator(const std::string& id);

  /// For a new board of this rule set: the table and options that it last had, if they are still on offer.
  [[nodiscard]] BoardSettings settings_for(const RuleSet& rule_set) const;
  [[nodiscard]] Shared<RuleSet> last_rule_set() const;
  /// The keys and values that have the next run start with this rule set, table and options.
  static QVariantMap stored_set_up(const BoardSettings& settings);

  /// Tries to write the settings. Returns a sentence if the collection or any house rules could not be written.
  QString unwritten_work_text();

  [[nodiscard]] ExportChoices export_choices() const { return read_export_choices(*this); }
  void set_export_choices(const ExportChoices& choices) { write_export_choices(*this, choices); }

  /// The newest first.
  [[nodiscard]] QStringList recent_files() const;
  void add_recent_file(const QString& path);
  /// Where the last file was opened, saved or exported.
  [[nodiscard]] QString folder() const;
  void set_folder_of(const QString& path);

 private:
  void set_generators(const std::vector<OwnGenerator>& generators);
};

}  // namespace terrain
