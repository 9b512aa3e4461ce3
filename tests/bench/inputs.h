#pragma once

#include <QStringList>

namespace terrain::test {

/// The path of a file that rows read, which the program makes when it is first wanted. There are `board.terrain` and
/// `event.terrain-event`, each also with `large-` before its name, and `cupboard.csv` and `large-cupboard.csv`.
QString input_file(const QString& name);
/// The path of a file that rows may write.
QString output_file(const QString& name);

/// The arguments for a command such as "score <board.terrain" or "cards -o >cards.pdf". A word that starts with `<` is
/// an input file, one with `>` an output file, and `SEED` is the first seed.
QStringList arguments_of(const QString& command);

inline constexpr const char* kUsualBoard = "Skirmish, 36×36″";
inline constexpr const char* kLargeBoard = "152×152″, about 190 pieces";

}  // namespace terrain::test
