package storetest

import (
	"regexp"
	"runtime/debug"
	"slices"
	"testing"
)

// Run checks the stores of one kind of database, in a subtest for each rule.
func Run(t *testing.T, db Database) {
	// On some servers it takes longer to make the tables than to run most checks, so these share theirs.
	for rest := rulesOfTables; len(rest) > 0; {
		rest = shareTables(t, db, rest)
	}
	for _, r := range rulesOfNewDatabases {
		try(t, r.name, func(t *testing.T) { r.check(t, db.open(t, db.New(t))) })
	}
	for _, options := range db.Hostile {
		try(t, "AProgramsOwnPool", func(t *testing.T) { aProgramsOwnPool(t, db.open(t, db.New(t)), options) })
	}
}

// shareTables checks rules on one database until one fails, since that may have left locks or altered tables
// behind. It returns the rules after that one.
func shareTables(t *testing.T, db Database, rules []rule) (rest []rule) {
	owner := &lifetime{TB: t}
	defer owner.end()
	url := db.New(owner)
	migrator := must(db.Open(url))
	defer migrator.Close()
	check(t, migrator.Migrate(t.Context()))
	for i, r := range rules {
		passed := try(t, r.name, func(t *testing.T) {
			f := db.open(t, url)
			f.deleteRows()
			r.check(t, f)
		})
		if !passed {
			return rules[i+1:]
		}
	}
	return nil
}

// lifetime is a test whose cleanups can be run before it ends.
type lifetime struct {
	testing.TB
	cleanups []func()
}

func (l *lifetime) Cleanup(cleanup func()) { l.cleanups = append(l.cleanups, cleanup) }

func (l *lifetime) end() {
	for _, cleanup := range slices.Backward(l.cleanups) {
		cleanup()
	}
}

// try runs a subtest. A panic, which is how [must] reports an error, fails that one and spares the rest.
func try(t *testing.T, name string, test func(*testing.T)) (passed bool) {
	return t.Run(name, func(t *testing.T) {
		defer func() {
			if cause := recover(); cause != nil {
				t.Errorf("%v\n%s", cause, debug.Stack())
			}
		}()
		test(t)
	})
}

var createTable = regexp.MustCompile(`CREATE TABLE IF NOT EXISTS (\w+)`)

// deleteRows leaves the tables as a migration does.
func (f *subject) deleteRows() {
	for _, match := range createTable.FindAllStringSubmatch(f.Schema(), -1) {
		if table := match[1]; table != "pawl_schema" {
			f.Exec("DELETE FROM " + table)
		}
	}
}

type rule struct {
	name  string
	check func(*testing.T, *subject)
}

// Each of these gets a new store on empty tables.
var rulesOfTables = []rule{
	// Locks come first. While its statistics say that a table is empty, a planner is likeliest to scan it.
	{"PollsWaitForNoLock", pollsWaitForNoLock},
	{"CallersTransaction", callersTransaction},
	{"KeyTakenAfterTheCallersSnapshot", keyTakenAfterTheCallersSnapshot},
	{"OneOfRacingWritersWins", oneOfRacingWritersWins},
	{"OpenTransactionBlocksOnlyBriefly", openTransactionBlocksOnlyBriefly},
	{"OverlappingCallersNeverSeeADeadlock", overlappingCallersNeverSeeADeadlock},

	{"StartStoresEveryColumn", startStoresEveryColumn},
	{"KeysAreComparedByteForByte", keysAreComparedByteForByte},
	{"DuplicatesStoreNothingAndRepeatsAnswerAlike", duplicatesStoreNothingAndRepeatsAnswerAlike},
	{"BadWritesAreRefusedWhole", badWritesAreRefusedWhole},
	{"EndedContextStoresNothing", endedContextStoresNothing},
	{"CommitIsFenced", commitIsFenced},
	{"AChangeThatFollowsAnotherIsStoredOnlyWithIt", aChangeThatFollowsAnotherIsStoredOnlyWithIt},
	{"CommitIsWholeOrNothing", commitIsWholeOrNothing},
	{"PartsQueueChildrenAndLetters", partsQueueChildrenAndLetters},
	{"TransactionalNodeTakesEffectOnce", transactionalNodeTakesEffectOnce},
	{"ARepeatWithKeysOfTwoKindsAnswersAlike", aRepeatWithKeysOfTwoKindsAnswersAlike},
	{"AReceiptCountsOnce", aReceiptCountsOnce},
	{"AnIntakeIsAllOrNothing", anIntakeIsAllOrNothing},
	{"CallbacksArePaged", callbacksArePaged},
	{"LookAndDispatch", lookAndDispatch},
	{"SendDeduplicates", sendDeduplicates},
	{"ACursorPassesOverNoEvent", aCursorPassesOverNoEvent},
	{"EachOfManyLooksGetsItsOwnEvent", eachOfManyLooksGetsItsOwnEvent},
	{"LongTopicsAndManyNamesAreNumberedAndPoked", longTopicsAndManyNamesAreNumberedAndPoked},
	{"ADispatchPokesForTheEventsThatItTakesAlong", aDispatchPokesForTheEventsThatItTakesAlong},
	{"OrderKeyGoesDownTheLine", orderKeyGoesDownTheLine},
	{"OrderKeyExcludesAndLosesNoWakeUp", orderKeyExcludesAndLosesNoWakeUp},
	{"LanesAndDue", lanesAndDue},
	{"OnlyTheOwnerSavesProgressAndCheckpoints", onlyTheOwnerSavesProgressAndCheckpoints},
	{"Leases", leases},
	{"LeaseRenewsOnAnExhaustedPool", leaseRenewsOnAnExhaustedPool},
	{"Takeover", takeover},
	{"ClockFollowsTheDatabase", clockFollowsTheDatabase},
	{"StuckAndBacklog", stuckAndBacklog},
	{"AGlanceReadsOnlyWhatItIsAskedFor", aGlanceReadsOnlyWhatItIsAskedFor},
	{"Flows", flows},
	{"AnAccountKeepsItsFirstName", anAccountKeepsItsFirstName},
	{"EndedSessionsAreKeptUntilTheyExpire", endedSessionsAreKeptUntilTheyExpire},
	{"TheServerFreesTheLocksOfASilentProcess", theServerFreesTheLocksOfASilentProcess},
	{"ConnectionsToAFormerPrimaryAreDropped", connectionsToAFormerPrimaryAreDropped},
	{"ANodeIsNotBlamedForAReadOnlyDatabase", aNodeIsNotBlamedForAReadOnlyDatabase},

	{"ListAgreesWithAPlainFilter", listAgreesWithAPlainFilter},
	{"IndexedValuesFollowTheirInstance", indexedValuesFollowTheirInstance},
	{"SearchAgreesWithAPlainFilter", searchAgreesWithAPlainFilter},
	{"CallbacksAreFoundByWhatTheyHold", callbacksAreFoundByWhatTheyHold},
	{"LargeBatchesAndRows", largeBatchesAndRows},
	{"Broadcast", broadcast},
	{"ListScansWithinABudget", listScansWithinABudget},
	{"AVetoIsARefusal", aVetoIsARefusal}, // It must be the last, since the veto stays.
}

// Each of these gets a database with no tables, and no statistics of earlier rows.
var rulesOfNewDatabases = []rule{
	{"Migrate", migrate},
	{"SchemaIsAllThatADBANeeds", schemaIsAllThatADBANeeds},
	{"CostStaysFlatAsTablesGrow", costStaysFlatAsTablesGrow},
	{"AToDoPageReadsOnlyItsOwnTasks", aToDoPageReadsOnlyItsOwnTasks},
}
