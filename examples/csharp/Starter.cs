// A starter bot. Try it from the folder above:  battleship duel csharp random

Arena.Run((rules, random) => new Starter(rules, random));

public sealed class Starter(Rules rules, Random random) : IShooter
{
    private static readonly (int Across, int Down)[] Sides = [(0, -1), (-1, 0), (1, 0), (0, 1)];
    private static readonly (int Across, int Down)[] Corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

    private HashSet<Square> unknown = [];

    // The hits on ships still afloat. Where hits name no ship there is only one, as we finish it first.
    private readonly List<(Square Square, string? Ship)> damaged = [];

    public string CaptainName => "C# starter";

    // Drops the ships at random, longest first.
    public IEnumerable<Ship> PrepareShipsForNewBattle()
    {
        unknown = Board();
        damaged.Clear();

        var free = Board();
        var fleet = new List<Ship>();
        foreach (var length in rules.Lengths)
        {
            var berths = free.SelectMany(bow => new[] { Run(bow, 1, 0, length), Run(bow, 0, 1, length) })
                .Where(free.IsSupersetOf)
                .ToList();
            if (berths.Count == 0) return PrepareShipsForNewBattle();
            var berth = Pick(berths);
            free.ExceptWith(berth.Concat(Halo(berth)));
            fleet.Add(new Ship(berth[0], berth[^1]));
        }
        return fleet;
    }

    // Finishes a damaged ship if there is one, and otherwise fires anywhere that could hold a ship.
    public Square Shoot()
    {
        var leads = Around(damaged.Select(hit => hit.Square), Sides).Where(unknown.Contains).ToList();
        return Pick(leads.Count > 0 ? leads : [.. unknown]);
    }

    public void ReportLastShotResult(Square square, ShotResult result, string? ship)
    {
        unknown.Remove(square);
        if (result == ShotResult.Miss) return;
        damaged.Add((square, ship));
        if (!rules.Touching) unknown.ExceptWith(Around([square], Corners));
        if (result != ShotResult.Sunk) return;
        unknown.ExceptWith(Halo(damaged.Where(hit => hit.Ship == ship).Select(hit => hit.Square)));
        damaged.RemoveAll(hit => hit.Ship == ship);
    }

    public void ReportOpponentsLastShotResult(Square square, ShotResult result, string? ship)
    {
        // Where a rival likes to fire is a good place not to put your next fleet.
    }

    private T Pick<T>(List<T> choices) => choices[random.Next(choices.Count)];

    private HashSet<Square> Board() =>
        [.. Enumerable.Range(0, rules.Size).SelectMany(row => Run(new Square(0, row), 1, 0, rules.Size))];

    // The squares around a ship where no other may lie.
    private IEnumerable<Square> Halo(IEnumerable<Square> ship) => rules.Touching ? [] : Around(ship, [.. Sides, .. Corners]);

    private static Square[] Run(Square bow, int across, int down, int length) =>
        [.. Enumerable.Range(0, length).Select(i => new Square(bow.Column + i * across, bow.Row + i * down))];

    private static IEnumerable<Square> Around(IEnumerable<Square> squares, (int Across, int Down)[] steps) =>
        squares.SelectMany(square => steps.Select(step => new Square(square.Column + step.Across, square.Row + step.Down)));
}
