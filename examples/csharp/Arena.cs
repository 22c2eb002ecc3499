// What a bot implements, and the adapter that speaks the referee's protocol for it. There is no need to edit this file.

/// <summary>One object plays many games, and may learn from them.</summary>
public interface IShooter
{
    string CaptainName { get; }

    /// <summary>A new game begins. Returns the fleet, in the order of <see cref="Rules.Lengths"/>.</summary>
    IEnumerable<Ship> PrepareShipsForNewBattle();

    Square Shoot();

    /// <summary><paramref name="ship"/> is null, except under rules in which a hit names its ship.</summary>
    void ReportLastShotResult(Square square, ShotResult result, string? ship);

    void ReportOpponentsLastShotResult(Square square, ShotResult result, string? ship);
}

public enum ShotResult { Miss, Hit, Sunk }

/// <summary>Columns and rows count from 0, so (1, 3) is B4.</summary>
public readonly record struct Square(int Column, int Row)
{
    public static Square Parse(string text) => new(text[0] - 'A', int.Parse(text[1..]) - 1);

    public override string ToString() => $"{(char)('A' + Column)}{Row + 1}";
}

public readonly record struct Ship(Square Bow, Square Stern)
{
    public override string ToString() => $"{Bow}-{Stern}";
}

/// <summary>The side of the board, the length of each ship, and whether ships may touch.</summary>
public sealed record Rules(int Size, IReadOnlyList<int> Lengths, bool Touching)
{
    public static Rules Named(string name) => name switch
    {
        "classic" => new(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false),
        "five-ship" => new(10, [5, 4, 3, 3, 2], true),
        "quick" => new(6, [3, 2, 2], false),
        "big-fleet" => new(10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], false),
        _ => throw new NotSupportedException($"This bot does not know the {name} rules."),
    };
}

public static class Arena
{
    /// <summary>Plays until the input ends. The shooter is given the rules, and numbers that repeat with --seed.</summary>
    public static void Run(Func<Rules, Random, IShooter> create)
    {
        // Standard output belongs to the protocol, so Console.WriteLine goes to standard error: see it with --verbose.
        using var referee = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
        Console.SetOut(Console.Error);

        var seeded = int.TryParse(Environment.GetEnvironmentVariable("BATTLESHIP_SEED"), out var seed);
        var rules = Rules.Named("classic");
        var shooter = new Lazy<IShooter>(() => create(rules, seeded ? new Random(seed) : new Random()));
        while (Console.ReadLine() is { } line)
        {
            switch (line.Split(' '))
            {
                case ["rules", var name]:
                    rules = Rules.Named(name);
                    break;
                case ["name"]:
                    referee.WriteLine(shooter.Value.CaptainName);
                    break;
                case ["place"]:
                    referee.WriteLine(string.Join(' ', shooter.Value.PrepareShipsForNewBattle()));
                    break;
                case ["shoot"]:
                    referee.WriteLine(shooter.Value.Shoot());
                    break;
                case ["result", var square, var result, .. var ship]:
                    shooter.Value.ReportLastShotResult(Square.Parse(square), ResultOf(result), ship.FirstOrDefault());
                    break;
                case ["incoming", var square, var result, .. var ship]:
                    shooter.Value.ReportOpponentsLastShotResult(Square.Parse(square), ResultOf(result), ship.FirstOrDefault());
                    break;
            }
        }
    }

    private static ShotResult ResultOf(string word) => Enum.Parse<ShotResult>(word, ignoreCase: true);
}
