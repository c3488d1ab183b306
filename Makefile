MVN ?= mvn -B -ntp
export PREFIX ?= $(HOME)/.local
NIB := target/nib/bin/nib
JS := tests/js
INSTALL := game/app/src/main/install
# Folders are listed too, so that removing a file rebuilds the program.
SOURCES := Makefile pom.xml $(wildcard */pom.xml */*/pom.xml) $(shell find vga/src/main */*/src/main data ! -path '* *')

include game/dos/player.mk

DOS := target/nib/dos/player.bin
# Whatever can do without the DOS player includes it where it can be built.
DOS_IF_POSSIBLE := $(if $(DOS_CAN_BE_BUILT),$(DOS))

.DEFAULT_GOAL := play
.PHONY: play build dos install uninstall dist site covers pars routes test lint format reference bench clean

# make play ARGS="--mode 640x480"
play: $(NIB)
	$(NIB) play $(ARGS)

build: $(NIB)

$(NIB): $(SOURCES)
	@echo "Building nib..."
	@rm -rf target/nib game/app/target/lib
	@$(MVN) -q package -Dmaven.test.skip -pl game/app,game/web -am
	@mkdir -p target/nib/bin target/nib/games target/nib/library target/nib/web
	@cp -R game/app/target/lib data/starter data/examples game/app/src/main/editors target/nib
	@cp -R data/lib target/nib/library/nib
	@cp game/app/target/nib.jar game/app/src/main/bin/java.options target/nib/lib
	@cp game/web/target/engine.js game/web/src/main/page/* target/nib/web
	@for game in data/*/game.toml; do \
	    [ "$$game" = data/starter/game.toml ] || cp -R "$${game%/*}" target/nib/games; \
	done
	@cp game/app/src/main/bin/nib.cmd game/app/src/main/bin/nib target/nib/bin
	@sh $(INSTALL)/list-classes.sh target/nib
	@sh $(INSTALL)/archive-classes.sh target/nib

# Adds the player that `nib pack --dos` needs.
dos: $(DOS)

$(DOS): $(NIB)
	@[ -n "$(DOS_CAN_BE_BUILT)" ] || { \
	    echo "The DOS player needs a cross compiler: sudo apt-get install $(DOS_PACKAGES)"; exit 2; }
	@echo "Building the DOS player..."
	@rm -rf $(DOS_OUT)/c
	@$(MVN) -q package -Dmaven.test.skip -Pdos -pl game/dos -am
	@$(MAKE) -s $(DOS_OUT)/player.bin
	@mkdir -p $(@D)
	@cp $(DOS_OUT)/player.bin $@

# make install PREFIX=/usr/local
install: $(NIB) $(DOS_IF_POSSIBLE)
	@sh $(INSTALL)/install.sh install

uninstall:
	@sh $(INSTALL)/install.sh uninstall

dist: $(NIB) $(DOS_IF_POSSIBLE)
	@sh $(INSTALL)/dist.sh

# Writes target/site, the bundled games as web pages.
site: $(NIB)
	@sh game/web/src/main/site/build.sh target/site

# Draws each bundled game's picture for the launcher and the site again.
covers: $(NIB)
	@sh tests/covers/draw.sh

# Proves that the par of each of Polka's levels is the least. make pars ONLY="7 8" WRITE=1 also saves those solutions.
pars: $(NIB)
	@$(MVN) -q test-compile
	@java -Xmx2g -XX:+UseSerialGC -Dnib.root="$(CURDIR)" -cp tests/target/test-classes:target/nib/lib/nib.jar \
	    nib.tests.polka.solver.Pars $(ONLY) $(if $(WRITE),--write)

# Records Hopper's play-throughs and its attract mode again.
routes: $(NIB)
	@$(MVN) -q test-compile
	@java -Dnib.root="$(CURDIR)" -cp tests/target/test-classes:target/nib/lib/nib.jar nib.tests.hopper.HopperRoutes

# Has the automatic player win Comet again, alone and together.
.PHONY: comet-play-throughs animation
comet-play-throughs: $(NIB)
	@$(MVN) -q test-compile
	@java -Dnib.root="$(CURDIR)" -cp tests/target/test-classes:target/nib/lib/nib.jar nib.tests.comet.Autopilot

# Writes the README's animation and picture of Comet.
animation: $(NIB)
	$(NIB) run comet --input tests/src/test/resources/comet/together.input --ticks 21680 \
	    --record target/comet.nibdemo --mode 640x480 --png docs/pictures/comet.png
	$(NIB) replay target/comet.nibdemo --from 6080 --ticks 6380 --every 3 --gif docs/pictures/comet.gif

# make test ONLY=PainterTest
test: $(NIB) $(DOS_IF_POSSIBLE)
	$(MVN) test $(if $(ONLY),-Dtest='$(ONLY)')

lint: $(JS)/node_modules
	$(MVN) -Dorg.slf4j.simpleLogger.defaultLogLevel=warn -Plint spotless:check test-compile
	$(JS)/node_modules/.bin/eslint --config $(JS)/eslint.config.mjs 'game/*/src/**/*.js'
	$(JS)/node_modules/.bin/tsc --project $(JS)
	cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability --platform=unix32 \
	    $(DOS_C)/*.c

# Only lint needs Node.js.
$(JS)/node_modules: $(JS)/package-lock.json
	npm ci --prefix $(JS)
	@touch $@

format:
	$(MVN) -q spotless:apply

# Writes docs/builtins.md.
reference:
	$(MVN) -q test -Dtest=ReferencePageTest -Dnib.rewrite=true

# make bench ONLY=scripts
bench: $(NIB) $(DOS_IF_POSSIBLE)
	@$(MVN) -q -Pbench test-compile
	@java -XX:+UseSerialGC -Dnib.root="$(CURDIR)" \
	    -cp "tests/target/bench/test-classes:$$(cat tests/target/bench/classpath)" nib.bench.Bench $(ONLY)

clean:
	rm -rf target */target */*/target
