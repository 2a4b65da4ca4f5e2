@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(2) var<storage, read> point_: array<vec4u>;
@group(0) @binding(3) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> sensors_: array<atomic<u32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[3u].x;
		let v8 = (v6 / v7);
		if (v8 < signature_[2u].z) {
			let v9 = signature_[2u].x;
			let v10 = v9 + v8 * 19u;
			let v11 = u32(atomicLoad(&sensors_[v10 * 4u]));
			let v12 = u32(atomicLoad(&sensors_[v10 * 4u + 2u]));
			let v13 = u32(atomicLoad(&sensors_[v10 * 4u + 6u]));
			let v14 = u32(atomicLoad(&sensors_[v10 * 4u + 8u]));
			let v15 = u32(atomicLoad(&sensors_[v10 * 4u + 9u]));
			let v16 = bitcast<f32>(v15);
			let v17 = u32(atomicLoad(&sensors_[v10 * 4u + 10u]));
			let v18 = bitcast<f32>(v17);
			let v19 = u32(atomicLoad(&sensors_[v10 * 4u + 11u]));
			let v20 = bitcast<f32>(v19);
			let v21 = u32(atomicLoad(&sensors_[v10 * 4u + 21u]));
			let v22 = bitcast<f32>(v21);
			let v23 = u32(atomicLoad(&sensors_[v10 * 4u + 22u]));
			let v24 = bitcast<f32>(v23);
			let v25 = u32(atomicLoad(&sensors_[v10 * 4u + 23u]));
			let v26 = bitcast<f32>(v25);
			let v27 = u32(atomicLoad(&sensors_[v10 * 4u + 24u]));
			let v28 = bitcast<f32>(v27);
			let v29 = u32(atomicLoad(&sensors_[v10 * 4u + 25u]));
			let v30 = bitcast<f32>(v29);
			let v31 = u32(atomicLoad(&sensors_[v10 * 4u + 26u]));
			let v32 = bitcast<f32>(v31);
			let v33 = u32(atomicLoad(&sensors_[v10 * 4u + 27u]));
			let v34 = bitcast<f32>(v33);
			let v35 = u32(atomicLoad(&sensors_[v10 * 4u + 28u]));
			let v36 = bitcast<f32>(v35);
			let v37 = u32(atomicLoad(&sensors_[v10 * 4u + 29u]));
			let v38 = bitcast<f32>(v37);
			let v39 = u32(atomicLoad(&sensors_[v10 * 4u + 33u]));
			let v40 = u32(atomicLoad(&sensors_[v10 * 4u + 34u]));
			let v41 = bitcast<f32>(v40);
			let v42 = u32(atomicLoad(&sensors_[v10 * 4u + 35u]));
			let v43 = bitcast<f32>(v42);
			let v44 = u32(atomicLoad(&sensors_[v10 * 4u + 36u]));
			let v45 = bitcast<f32>(v44);
			let v46 = u32(atomicLoad(&sensors_[v10 * 4u + 37u]));
			let v47 = bitcast<f32>(v46);
			let v48 = u32(atomicLoad(&sensors_[v10 * 4u + 38u]));
			let v49 = bitcast<f32>(v48);
			let v50 = u32(atomicLoad(&sensors_[v10 * 4u + 39u]));
			let v51 = bitcast<f32>(v50);
			let v52 = u32(atomicLoad(&sensors_[v10 * 4u + 40u]));
			let v53 = bitcast<f32>(v52);
			let v54 = u32(atomicLoad(&sensors_[v10 * 4u + 41u]));
			let v55 = bitcast<f32>(v54);
			let v56 = u32(atomicLoad(&sensors_[v10 * 4u + 42u]));
			let v57 = bitcast<f32>(v56);
			let v58 = u32(atomicLoad(&sensors_[v10 * 4u + 43u]));
			let v59 = bitcast<f32>(v58);
			let v60 = u32(atomicLoad(&sensors_[v10 * 4u + 44u]));
			let v61 = bitcast<f32>(v60);
			let v62 = u32(atomicLoad(&sensors_[v10 * 4u + 45u]));
			let v63 = bitcast<f32>(v62);
			let v64 = select(3e+38f, ((((v16 * v16) + (v18 * v18)) + (v20 * v20)) * 1.001f), ((v14 + 4294967290u) < 4294967294u));
			let v65 = (v6 - (v8 * v7));
			let v66 = ((v65 << 6u) & 4294965248u);
			let v67 = signature_[0u].z;
			let v68 = state_[v67];
			let v69 = min((v66 + 2048u), v68.x);
			let v70 = (v66 | (v65 & 31u));
			var v71 = 0u;
			var v72 = 0u;
			var v73 = 0u;
			var v74 = 0u;
			var v75 = 0u;
			var v76 = vec2u(0u, 0u);
			var v77 = vec2u(0u, 0u);
			var v78 = vec2u(0u, 0u);
			if (v70 < v69) {
				let v79 = signature_[1u].x;
				let v80 = (v69 + 4294967295u);
				let v81 = (v16 - v18);
				let v82 = (v18 - v16);
				let v83 = (v39 != 0u);
				let v84 = (v13 != 0u);
				let v85 = f32(i32(v39));
				let v86 = signature_[1u].z;
				var v87 = vec2u(0u, 0u);
				var v88 = vec2u(0u, 0u);
				var v89 = vec2u(0u, 0u);
				var v90 = 0u;
				var v91 = 0u;
				var v92 = 0u;
				var v93 = v70;
				var v94 = 0u;
				var v95 = 0u;
				var v96 = vec2u();
				var v97 = vec2u();
				var v98 = vec2u();
				var v99 = u32();
				var v100 = u32();
				var v101 = u32();
				var v102 = u32();
				var v103 = u32();
				loop {
					let v104 = v87;
					let v105 = v88;
					let v106 = v89;
					let v107 = v90;
					let v108 = v91;
					let v109 = v92;
					let v110 = v93;
					let v111 = v94;
					let v112 = v95;
					let v113 = v79 + min(v110, v80);
					let v114 = point_[v113];
					let v115 = (bitcast<f32>(v114.x) - v59);
					let v116 = (bitcast<f32>(v114.y) - v61);
					let v117 = (bitcast<f32>(v114.z) - v63);
					let v118 = (v110 + 32u);
					let v119 = v79 + min(v118, v80);
					let v120 = point_[v119];
					let v121 = (bitcast<f32>(v120.x) - v59);
					let v122 = (bitcast<f32>(v120.y) - v61);
					let v123 = (bitcast<f32>(v120.z) - v63);
					let v124 = (v110 + 64u);
					let v125 = v79 + min(v124, v80);
					let v126 = point_[v125];
					let v127 = (bitcast<f32>(v126.x) - v59);
					let v128 = (bitcast<f32>(v126.y) - v61);
					let v129 = (bitcast<f32>(v126.z) - v63);
					let v130 = ((select(0u, 2u, ((v118 < v69) & ((((v121 * v121) + (v122 * v122)) + (v123 * v123)) <= v64))) | u32(((((v115 * v115) + (v116 * v116)) + (v117 * v117)) <= v64))) | select(0u, 4u, ((v124 < v69) & ((((v127 * v127) + (v128 * v128)) + (v129 * v129)) <= v64))));
					let v131 = (v110 + 96u);
					let v132 = v79 + min(v131, v80);
					let v133 = point_[v132];
					let v134 = (bitcast<f32>(v133.x) - v59);
					let v135 = (bitcast<f32>(v133.y) - v61);
					let v136 = (bitcast<f32>(v133.z) - v63);
					let v137 = (v110 + 128u);
					let v138 = v79 + min(v137, v80);
					let v139 = point_[v138];
					let v140 = (bitcast<f32>(v139.x) - v59);
					let v141 = (bitcast<f32>(v139.y) - v61);
					let v142 = (bitcast<f32>(v139.z) - v63);
					let v143 = ((v130 | select(0u, 8u, ((v131 < v69) & ((((v134 * v134) + (v135 * v135)) + (v136 * v136)) <= v64)))) | select(0u, 16u, ((v137 < v69) & ((((v140 * v140) + (v141 * v141)) + (v142 * v142)) <= v64))));
					let v144 = (v110 + 160u);
					let v145 = v79 + min(v144, v80);
					let v146 = point_[v145];
					let v147 = (bitcast<f32>(v146.x) - v59);
					let v148 = (bitcast<f32>(v146.y) - v61);
					let v149 = (bitcast<f32>(v146.z) - v63);
					let v150 = (v110 + 192u);
					let v151 = v79 + min(v150, v80);
					let v152 = point_[v151];
					let v153 = (bitcast<f32>(v152.x) - v59);
					let v154 = (bitcast<f32>(v152.y) - v61);
					let v155 = (bitcast<f32>(v152.z) - v63);
					let v156 = ((v143 | select(0u, 32u, ((v144 < v69) & ((((v147 * v147) + (v148 * v148)) + (v149 * v149)) <= v64)))) | select(0u, 64u, ((v150 < v69) & ((((v153 * v153) + (v154 * v154)) + (v155 * v155)) <= v64))));
					let v157 = (v110 + 224u);
					let v158 = v79 + min(v157, v80);
					let v159 = point_[v158];
					let v160 = (bitcast<f32>(v159.x) - v59);
					let v161 = (bitcast<f32>(v159.y) - v61);
					let v162 = (bitcast<f32>(v159.z) - v63);
					let v163 = (v156 | select(0u, 128u, ((v157 < v69) & ((((v160 * v160) + (v161 * v161)) + (v162 * v162)) <= v64))));
					var v164 = v104;
					var v165 = v105;
					var v166 = v106;
					var v167 = v107;
					var v168 = v108;
					var v169 = v109;
					var v170 = v112;
					var v171 = v111;
					if (v163 != 0u) {
						var v172 = v104;
						var v173 = v105;
						var v174 = v106;
						var v175 = v107;
						var v176 = v108;
						var v177 = v109;
						var v178 = v163;
						var v179 = v110;
						var v180 = v111;
						var v181 = v112;
						var v182 = u32();
						var v183 = u32();
						var v184 = u32();
						var v185 = u32();
						var v186 = u32();
						var v187 = vec2u();
						var v188 = vec2u();
						var v189 = vec2u();
						loop {
							let v190 = v172;
							let v191 = v173;
							let v192 = v174;
							let v193 = v175;
							let v194 = v176;
							let v195 = v177;
							let v196 = v178;
							let v197 = v179;
							let v198 = v180;
							let v199 = v181;
							var v200 = v198;
							var v201 = v199;
							var v202 = v195;
							var v203 = v194;
							var v204 = v193;
							var v205 = v192;
							var v206 = v191;
							var v207 = v190;
							if ((v196 & 1u) != 0u) {
								let v208 = v79 + v197;
								let v209 = point_[v208];
								let v210 = (bitcast<f32>(v209.x) - v59);
								let v211 = (bitcast<f32>(v209.y) - v61);
								let v212 = (bitcast<f32>(v209.z) - v63);
								let v213 = (((v41 * v210) + (v43 * v211)) + (v45 * v212));
								let v214 = (((v47 * v210) + (v49 * v211)) + (v51 * v212));
								let v215 = (((v53 * v210) + (v55 * v211)) + (v57 * v212));
								var v216 = bool();
								var v217 = f32();
								var v218 = false;
								var v219 = false;
								var v220 = false;
								var v221 = true;
								if (i32(v14) >= i32(2u)) {
									var v222 = bool();
									var v223 = f32();
									var v224 = false;
									var v225 = false;
									var v226 = false;
									var v227 = true;
									if (i32(v14) >= i32(3u)) {
										var v228 = bool();
										var v229 = false;
										var v230 = false;
										var v231 = true;
										if (i32(v14) >= i32(5u)) {
											var v232 = bool();
											var v233 = false;
											var v234 = true;
											if (v14 == 5u) {
												let v235 = ((v34 * v215) + ((v22 * v213) + (v28 * v214)));
												let v236 = ((v36 * v215) + ((v24 * v213) + (v30 * v214)));
												let v237 = ((v38 * v215) + ((v26 * v213) + (v32 * v214)));
												let v238 = pool_[v11 + 1u];
												let v239 = bitcast<f32>(v238.x);
												let v240 = bitcast<f32>(v238.y);
												let v241 = bitcast<f32>(v238.z);
												var v242 = bool();
												var v243 = false;
												if v83 {
													let v244 = pool_[v11];
													let v245 = (bitcast<f32>(v244.z) - v237);
													let v246 = max(max(v245, (v237 - v241)), 0f);
													let v247 = (bitcast<f32>(v244.y) - v236);
													let v248 = max(max(v247, (v236 - v240)), 0f);
													let v249 = (bitcast<f32>(v244.x) - v235);
													let v250 = max(max(v249, (v235 - v239)), 0f);
													var v251 = bool();
													var v252 = false;
													if (!(((v246 * v246) + ((v248 * v248) + (v250 * v250))) > 0f)) {
														var v253 = bool();
														var v254 = true;
														if v84 {
															stack[0u] = 0u;
															var v255 = 1u;
															var v256 = 0f;
															var v257 = f32();
															loop {
																let v258 = v255;
																let v259 = v256;
																let v260 = (v258 + 4294967295u);
																let v261 = stack[v260];
																let v262 = v13 + v261 * 2u;
																let v263 = pool_[v262];
																let v264 = (bitcast<f32>(v263.x) - v235);
																let v265 = (bitcast<f32>(v263.y) - v236);
																let v266 = (bitcast<f32>(v263.z) - v237);
																let v267 = (((v264 * v264) + (v265 * v265)) + (v266 * v266));
																var v268 = u32();
																var v269 = f32();
																var v270 = true;
																if (!(v267 > bitcast<f32>(v263.w))) {
																	let v271 = v11 + v261 * 2u;
																	let v272 = pool_[v271];
																	let v273 = pool_[v271 + 1u];
																	var v274 = v260;
																	if (v273.w == 0u) {
																		stack[v260] = v272.w;
																		stack[v258] = (v272.w + 1u);
																		v274 = (v258 + 1u);
																	}
																	let v275 = (v272.w * 3u);
																	let v276 = ((v273.w + v272.w) * 3u);
																	var v277 = v259;
																	if (v275 < v276) {
																		var v278 = v259;
																		var v279 = v275;
																		var v280 = f32();
																		loop {
																			let v281 = v278;
																			let v282 = v279;
																			let v283 = v12 + v282;
																			let v284 = pool_[v283];
																			let v285 = (bitcast<f32>(v284.x) - v235);
																			let v286 = (bitcast<f32>(v284.y) - v236);
																			let v287 = (bitcast<f32>(v284.z) - v237);
																			let v288 = inverseSqrt(((((v285 * v285) + (v286 * v286)) + (v287 * v287)) + 1e-30f));
																			let v289 = (v285 * v288);
																			let v290 = (v286 * v288);
																			let v291 = (v287 * v288);
																			let v292 = pool_[v283 + 1u];
																			let v293 = (bitcast<f32>(v292.x) - v235);
																			let v294 = (bitcast<f32>(v292.y) - v236);
																			let v295 = (bitcast<f32>(v292.z) - v237);
																			let v296 = inverseSqrt(((((v293 * v293) + (v294 * v294)) + (v295 * v295)) + 1e-30f));
																			let v297 = (v293 * v296);
																			let v298 = (v294 * v296);
																			let v299 = (v295 * v296);
																			let v300 = pool_[v283 + 2u];
																			let v301 = (bitcast<f32>(v300.x) - v235);
																			let v302 = (bitcast<f32>(v300.y) - v236);
																			let v303 = (bitcast<f32>(v300.z) - v237);
																			let v304 = inverseSqrt(((((v301 * v301) + (v302 * v302)) + (v303 * v303)) + 1e-30f));
																			let v305 = (v301 * v304);
																			let v306 = (v302 * v304);
																			let v307 = (v303 * v304);
																			let v308 = ((v291 * ((v297 * v306) - (v298 * v305))) + ((v289 * ((v298 * v307) - (v299 * v306))) + (v290 * ((v299 * v305) - (v297 * v307)))));
																			let v309 = (((v291 * v307) + ((v289 * v305) + (v290 * v306))) + ((((v291 * v299) + ((v289 * v297) + (v290 * v298))) + 1f) + ((v299 * v307) + ((v297 * v305) + (v298 * v306)))));
																			var v310 = 0f;
																			if (!((v308 == 0f) & (v309 >= 0f))) {
																				v310 = (atan2(v308, v309) * 2f);
																			}
																			let v311 = (v281 + v310);
																			let v312 = (v282 + 3u);
																			if (v312 >= v276) {
																				v280 = v311;
																				break;
																			}
																			else {
																				v278 = v311;
																				v279 = v312;
																				continue;
																			}
																		}
																		v277 = v280;
																	}
																	v268 = v274;
																	v269 = v277;
																	v270 = false;
																}
																var v313 = v269;
																var v314 = v268;
																if v270 {
																	let v315 = pool_[v262 + 1u];
																	let v316 = inverseSqrt((v267 + 1e-30f));
																	v313 = (v259 + (((bitcast<f32>(v315.z) * (v266 * v316)) + ((bitcast<f32>(v315.x) * (v264 * v316)) + (bitcast<f32>(v315.y) * (v265 * v316)))) / v267));
																	v314 = v260;
																}
																if (v314 == 0u) {
																	v257 = v313;
																	break;
																}
																else {
																	v255 = v314;
																	v256 = v313;
																	continue;
																}
															}
															v253 = (((v257 * 0.07957747f) * v85) > 0.5f);
															v254 = false;
														}
														var v317 = v253;
														if v254 {
															let v318 = inverseSqrt(1.0927265f);
															let v319 = (v318 * 0.1373f);
															let v320 = (v318 * 0.2718f);
															let v321 = (abs(v320) < 0.7f);
															let v322 = select(1f, 0f, v321);
															let v323 = select(0f, 1f, v321);
															let v324 = ((v318 * v323) - (v320 * 0f));
															let v325 = ((v320 * v322) - (v319 * v323));
															let v326 = ((v319 * 0f) - (v318 * v322));
															let v327 = inverseSqrt((((v326 * v326) + ((v324 * v324) + (v325 * v325))) + 1e-30f));
															let v328 = (v327 * v324);
															let v329 = (v327 * v325);
															let v330 = (v327 * v326);
															let v331 = ((v320 * v329) - (v318 * v330));
															let v332 = ((v319 * v330) - (v320 * v328));
															let v333 = ((v318 * v328) - (v319 * v329));
															let v334 = pool_[v11];
															let v335 = pool_[v11 + 1u];
															let v336 = (v249 * 7.2833214f);
															let v337 = (v245 * 3.6791756f);
															let v338 = (v240 - v236);
															let v339 = ((v239 - v235) * 7.2833214f);
															let v340 = ((v241 - v237) * 3.6791756f);
															var v341 = 0u;
															var v342 = (max(max(min(v336, v339), min(v247, v338)), max(min(v337, v340), 0f)) - (min(min(max(v336, v339), max(v247, v338)), max(v337, v340)) * 1.0001f));
															var v343 = ((v334.w << 3u) | v335.w);
															var v344 = 0u;
															var v345 = u32();
															loop {
																let v346 = v341;
																let v347 = v342;
																let v348 = v343;
																let v349 = v344;
																let v350 = (v347 < 1e-30f);
																let v351 = (v348 & 7u);
																var v352 = v348;
																var v353 = v349;
																var v354 = v350;
																var v355 = v351;
																if (v350 & (v351 == 0u)) {
																	var v356 = v349;
																	var v357 = v348;
																	var v358 = u32();
																	var v359 = bool();
																	var v360 = u32();
																	var v361 = u32();
																	loop {
																		let v362 = v356;
																		let v363 = v357;
																		let v364 = v11 + (v363 >> 3u) * 2u;
																		let v365 = pool_[v364];
																		let v366 = pool_[v364 + 1u];
																		let v367 = (v366.w | (v365.w << 3u));
																		let v368 = (bitcast<f32>(v365.y) - v236);
																		let v369 = ((bitcast<f32>(v365.x) - v235) * 7.2833214f);
																		let v370 = ((bitcast<f32>(v365.z) - v237) * 3.6791756f);
																		let v371 = (bitcast<f32>(v366.y) - v236);
																		let v372 = ((bitcast<f32>(v366.x) - v235) * 7.2833214f);
																		let v373 = ((bitcast<f32>(v366.z) - v237) * 3.6791756f);
																		let v374 = (max(max(min(v369, v372), min(v368, v371)), max(min(v370, v373), 0f)) - (min(min(max(v369, v372), max(v368, v371)), max(v370, v373)) * 1.0001f));
																		let v375 = pool_[v364 + 2u];
																		let v376 = pool_[v364 + 3u];
																		let v377 = (v376.w | (v375.w << 3u));
																		let v378 = (bitcast<f32>(v375.y) - v236);
																		let v379 = ((bitcast<f32>(v375.x) - v235) * 7.2833214f);
																		let v380 = ((bitcast<f32>(v375.z) - v237) * 3.6791756f);
																		let v381 = (bitcast<f32>(v376.y) - v236);
																		let v382 = ((bitcast<f32>(v376.x) - v235) * 7.2833214f);
																		let v383 = ((bitcast<f32>(v376.z) - v237) * 3.6791756f);
																		let v384 = (max(max(min(v379, v382), min(v378, v381)), max(min(v380, v383), 0f)) - (min(min(max(v379, v382), max(v378, v381)), max(v380, v383)) * 1.0001f));
																		let v385 = (v374 <= v384);
																		let v386 = select(v374, v384, v385);
																		let v387 = select(v377, v367, v385);
																		let v388 = select(v384, v374, v385);
																		var v389 = v362;
																		if (v386 < 1e-30f) {
																			stack[v362 * 2u] = select(v367, v377, v385);
																			stack[v362 * 2u + 1u] = bitcast<u32>(v386);
																			v389 = (v362 + 1u);
																		}
																		let v390 = (v388 < 1e-30f);
																		let v391 = (v387 & 7u);
																		if (!(v390 & (v391 == 0u))) {
																			v358 = v389;
																			v359 = v390;
																			v360 = v391;
																			v361 = v387;
																			break;
																		}
																		else {
																			v356 = v389;
																			v357 = v387;
																			continue;
																		}
																	}
																	v352 = v361;
																	v353 = v358;
																	v354 = v359;
																	v355 = v360;
																}
																var v392 = v346;
																if (v354 & (v355 != 0u)) {
																	let v393 = (v352 >> 3u);
																	var v394 = 0u;
																	var v395 = v346;
																	var v396 = u32();
																	loop {
																		let v397 = v394;
																		let v398 = v395;
																		let v399 = v12 + u32(i32(((v397 + v393) * 48u)) >> 4u);
																		let v400 = pool_[v399];
																		let v401 = (bitcast<f32>(v400.x) - v235);
																		let v402 = (bitcast<f32>(v400.y) - v236);
																		let v403 = (bitcast<f32>(v400.z) - v237);
																		let v404 = (((v328 * v401) + (v329 * v402)) + (v330 * v403));
																		let v405 = (((v319 * v401) + (v318 * v402)) + (v320 * v403));
																		let v406 = (((v331 * v401) + (v332 * v402)) + (v333 * v403));
																		let v407 = pool_[v399 + 1u];
																		let v408 = (bitcast<f32>(v407.x) - v235);
																		let v409 = (bitcast<f32>(v407.y) - v236);
																		let v410 = (bitcast<f32>(v407.z) - v237);
																		let v411 = (((v328 * v408) + (v329 * v409)) + (v330 * v410));
																		let v412 = (((v319 * v408) + (v318 * v409)) + (v320 * v410));
																		let v413 = (((v331 * v408) + (v332 * v409)) + (v333 * v410));
																		let v414 = pool_[v399 + 2u];
																		let v415 = (bitcast<f32>(v414.x) - v235);
																		let v416 = (bitcast<f32>(v414.y) - v236);
																		let v417 = (bitcast<f32>(v414.z) - v237);
																		let v418 = (((v328 * v415) + (v329 * v416)) + (v330 * v417));
																		let v419 = (((v319 * v415) + (v318 * v416)) + (v320 * v417));
																		let v420 = (((v331 * v415) + (v332 * v416)) + (v333 * v417));
																		var v421 = true;
																		if (!(v404 > v411)) {
																			v421 = ((v404 == v411) & (v406 > v413));
																		}
																		let v422 = (v421 != ((select(v406, v413, v421) * select(v411, v404, v421)) > (select(v404, v411, v421) * select(v413, v406, v421))));
																		var v423 = true;
																		if (!(v411 > v418)) {
																			v423 = ((v411 == v418) & (v413 > v420));
																		}
																		var v424 = v398;
																		if (!(v422 != (v423 != ((select(v413, v420, v423) * select(v418, v411, v423)) > (select(v411, v418, v423) * select(v420, v413, v423)))))) {
																			var v425 = true;
																			if (!(v418 > v404)) {
																				v425 = ((v418 == v404) & (v420 > v406));
																			}
																			var v426 = v398;
																			if (!(v422 != (v425 != ((select(v420, v406, v425) * select(v404, v418, v425)) > (select(v418, v404, v425) * select(v406, v420, v425)))))) {
																				let v427 = (v411 - v404);
																				let v428 = (v412 - v405);
																				let v429 = (v413 - v406);
																				let v430 = (v418 - v404);
																				let v431 = (v419 - v405);
																				let v432 = (v420 - v406);
																				let v433 = select(0u, select(4294967295u, 1u, v422), ((!(((v406 * ((v427 * v431) - (v428 * v430))) + ((v404 * ((v428 * v432) - (v429 * v431))) + (v405 * ((v429 * v430) - (v427 * v432))))) > 0f)) != v422));
																				v426 = (v433 + v398);
																			}
																			v424 = v426;
																		}
																		let v434 = (v397 + 1u);
																		if (v434 == v355) {
																			v396 = v424;
																			break;
																		}
																		else {
																			v394 = v434;
																			v395 = v424;
																			continue;
																		}
																	}
																	v392 = v396;
																}
																var v435 = u32();
																var v436 = u32();
																var v437 = f32();
																var v438 = true;
																if (v353 != 0u) {
																	let v439 = (v353 + 4294967295u);
																	let v440 = stack[v439 * 2u];
																	let v441 = stack[v439 * 2u + 1u];
																	v435 = v439;
																	v436 = v440;
																	v437 = bitcast<f32>(v441);
																	v438 = false;
																}
																if v438 {
																	v345 = v392;
																	break;
																}
																else {
																	v341 = v392;
																	v342 = v437;
																	v343 = v436;
																	v344 = v435;
																	continue;
																}
															}
															v317 = (i32((v345 * v39)) > i32(0u));
														}
														v251 = v317;
														v252 = true;
													}
													v242 = v251;
													v243 = v252;
												}
												v232 = v242;
												v233 = v243;
												v234 = false;
											}
											v228 = v232;
											v229 = v233;
											v230 = v234;
											v231 = false;
										}
										var v442 = f32();
										var v443 = false;
										var v444 = v230;
										if v231 {
											var v445 = f32();
											var v446 = false;
											var v447 = true;
											if (v14 == 3u) {
												let v448 = (v214 - min(max(v214, v81), v82));
												v445 = (sqrt(((v215 * v215) + ((v213 * v213) + (v448 * v448)))) - v16);
												v446 = true;
												v447 = false;
											}
											v442 = v445;
											v443 = v446;
											v444 = v447;
										}
										v222 = v228;
										v223 = v442;
										v224 = v229;
										v225 = v443;
										v226 = v444;
										v227 = false;
									}
									var v449 = v223;
									var v450 = v225;
									if v227 {
										let v451 = (abs(sqrt(((v213 * v213) + (v215 * v215)))) - v16);
										let v452 = (abs(v214) - v18);
										let v453 = max(v451, 0f);
										let v454 = max(v452, 0f);
										let v455 = sqrt(((v454 * v454) + (v453 * v453)));
										var v456 = v455;
										if (!(v455 > 1e-12f)) {
											v456 = select(v452, select((-1e+30f), v451, (v451 >= (-1e+30f))), ((!(v452 >= (-1e+30f))) | (!(v452 >= v451))));
										}
										v449 = v456;
										v450 = true;
									}
									v216 = v222;
									v217 = v449;
									v218 = v224;
									v219 = v450;
									v220 = v226;
									v221 = false;
								}
								var v457 = v217;
								var v458 = v219;
								var v459 = false;
								var v460 = v220;
								if v221 {
									var v461 = f32();
									var v462 = v219;
									var v463 = true;
									if (i32(v14) >= i32(1u)) {
										let v464 = (abs(v213) - v16);
										let v465 = (abs(v214) - v18);
										let v466 = (abs(v215) - v20);
										let v467 = max(v464, 0f);
										let v468 = max(v465, 0f);
										let v469 = max(v466, 0f);
										let v470 = sqrt(((v469 * v469) + ((v467 * v467) + (v468 * v468))));
										var v471 = v470;
										if (!(v470 > 1e-12f)) {
											v471 = select(v465, select(v466, v464, (v464 >= v466)), select((!(v465 >= v466)), true, (!(v465 >= v464))));
										}
										v461 = v471;
										v462 = true;
										v463 = false;
									}
									var v472 = false;
									var v473 = v220;
									if v463 {
										v472 = true;
										v473 = (v14 != 0u);
									}
									v457 = v461;
									v458 = v462;
									v459 = v472;
									v460 = v473;
								}
								var v474 = v457;
								var v475 = v458;
								var v476 = v459;
								if v460 {
									v474 = ((v20 * v215) + ((v16 * v213) + (v18 * v214)));
									v475 = true;
									v476 = false;
								}
								var v477 = v474;
								var v478 = v475;
								if v476 {
									v477 = (sqrt(((v215 * v215) + ((v213 * v213) + (v214 * v214)))) - v16);
									v478 = true;
								}
								var v479 = v216;
								var v480 = v218;
								if v478 {
									v479 = (v477 <= 0f);
									v480 = true;
								}
								var v481 = v198;
								var v482 = v199;
								var v483 = v195;
								var v484 = v194;
								var v485 = v193;
								var v486 = v192;
								var v487 = v191;
								var v488 = v190;
								if v480 {
									var v489 = v198;
									var v490 = v199;
									var v491 = v195;
									var v492 = v194;
									var v493 = v193;
									var v494 = v192;
									var v495 = v191;
									var v496 = v190;
									if v479 {
										let v497 = v86 + v197;
										let v498 = motion_[v497];
										let v499 = u32(atomicLoad(&sensors_[v10 * 4u + 46u]));
										let v500 = ((v498.w >> 24u) & 15u);
										var v501 = v198;
										var v502 = v199;
										var v503 = v195;
										var v504 = v194;
										var v505 = v193;
										var v506 = v192;
										var v507 = v191;
										var v508 = v190;
										if (((1u << v500) & v499) != 0u) {
											let v509 = motion_[v497];
											let v510 = wide_add(v190, wide_from_float(min(max((min(max(bitcast<f32>(v509.x), (-1e+06f)), 1e+06f) * 65536f), (-1e+15f)), 1e+15f)));
											let v511 = ((v498.w & 255u) + v193);
											let v512 = wide_add(v191, wide_from_float(min(max((min(max(bitcast<f32>(v509.y), (-1e+06f)), 1e+06f) * 65536f), (-1e+15f)), 1e+15f)));
											let v513 = (((v498.w >> 8u) & 255u) + v194);
											let v514 = wide_add(v192, wide_from_float(min(max((min(max(bitcast<f32>(v509.z), (-1e+06f)), 1e+06f) * 65536f), (-1e+15f)), 1e+15f)));
											let v515 = (((v498.w >> 16u) & 255u) + v195);
											var v516 = v198;
											if (!select((v199 == v500), true, (v198 == 0u))) {
												let v517 = v10 * 4u + v199;
												atomicAdd(&sensors_[v517 + 48u], u32(v198));
												v516 = 0u;
											}
											v501 = (v516 + 1u);
											v502 = v500;
											v503 = v515;
											v504 = v513;
											v505 = v511;
											v506 = v514;
											v507 = v512;
											v508 = v510;
										}
										v489 = v501;
										v490 = v502;
										v491 = v503;
										v492 = v504;
										v493 = v505;
										v494 = v506;
										v495 = v507;
										v496 = v508;
									}
									v481 = v489;
									v482 = v490;
									v483 = v491;
									v484 = v492;
									v485 = v493;
									v486 = v494;
									v487 = v495;
									v488 = v496;
								}
								v200 = v481;
								v201 = v482;
								v202 = v483;
								v203 = v484;
								v204 = v485;
								v205 = v486;
								v206 = v487;
								v207 = v488;
							}
							let v518 = (v196 >> 1u);
							if (v518 == 0u) {
								v182 = v200;
								v183 = v201;
								v184 = v202;
								v185 = v203;
								v186 = v204;
								v187 = v205;
								v188 = v206;
								v189 = v207;
								break;
							}
							else {
								v172 = v207;
								v173 = v206;
								v174 = v205;
								v175 = v204;
								v176 = v203;
								v177 = v202;
								v178 = v518;
								v179 = (v197 + 32u);
								v180 = v200;
								v181 = v201;
								continue;
							}
						}
						v164 = v189;
						v165 = v188;
						v166 = v187;
						v167 = v186;
						v168 = v185;
						v169 = v184;
						v170 = v183;
						v171 = v182;
					}
					let v519 = (v110 + 256u);
					if (v519 >= v69) {
						v96 = v164;
						v97 = v165;
						v98 = v166;
						v99 = v167;
						v100 = v168;
						v101 = v169;
						v102 = v170;
						v103 = v171;
						break;
					}
					else {
						v87 = v164;
						v88 = v165;
						v89 = v166;
						v90 = v167;
						v91 = v168;
						v92 = v169;
						v93 = v519;
						v94 = v171;
						v95 = v170;
						continue;
					}
				}
				v71 = v103;
				v72 = v102;
				v73 = v101;
				v74 = v100;
				v75 = v99;
				v76 = v98;
				v77 = v97;
				v78 = v96;
			}
			if (v71 != 0u) {
				let v520 = v10 * 4u + v72;
				atomicAdd(&sensors_[v520 + 48u], u32(v71));
				let v521 = u32(atomicAdd(&sensors_[v10 * 4u + 64u], u32(v78.x)));
				let v522 = (u32((v521 > (v78.x ^ 4294967295u))) + vec2u(v78.y >> 0u, 0u).x);
				if (v522 != 0u) {
					atomicAdd(&sensors_[v10 * 4u + 65u], u32(v522));
				}
				let v523 = u32(atomicAdd(&sensors_[v10 * 4u + 70u], u32(v75)));
				if (v523 > (v75 ^ 4294967295u)) {
					atomicAdd(&sensors_[v10 * 4u + 71u], u32(1u));
				}
				let v524 = u32(atomicAdd(&sensors_[v10 * 4u + 66u], u32(v77.x)));
				let v525 = (u32((v524 > (v77.x ^ 4294967295u))) + vec2u(v77.y >> 0u, 0u).x);
				if (v525 != 0u) {
					atomicAdd(&sensors_[v10 * 4u + 67u], u32(v525));
				}
				let v526 = u32(atomicAdd(&sensors_[v10 * 4u + 72u], u32(v74)));
				if (v526 > (v74 ^ 4294967295u)) {
					atomicAdd(&sensors_[v10 * 4u + 73u], u32(1u));
				}
				let v527 = u32(atomicAdd(&sensors_[v10 * 4u + 68u], u32(v76.x)));
				let v528 = (u32((v527 > (v76.x ^ 4294967295u))) + vec2u(v76.y >> 0u, 0u).x);
				if (v528 != 0u) {
					atomicAdd(&sensors_[v10 * 4u + 69u], u32(v528));
				}
				let v529 = u32(atomicAdd(&sensors_[v10 * 4u + 74u], u32(v73)));
				if (v529 > (v73 ^ 4294967295u)) {
					atomicAdd(&sensors_[v10 * 4u + 75u], u32(1u));
				}
			}
		}
	}
}
