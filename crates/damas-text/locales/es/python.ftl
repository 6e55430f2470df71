python-bad-argument = «{ $name }» admite: { $allowed }.
python-nothing-to-pop = No se ha hecho ninguna jugada.
python-illegal-action = La partida { $game } no admite la acción { $action }. No ha avanzado ninguna partida.
