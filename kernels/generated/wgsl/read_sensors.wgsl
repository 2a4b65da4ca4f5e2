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
			let v10 = v9 + v8 * 21u;
			let v11 = u32(atomicLoad(&sensors_[v10 * 4u]));
			let v12 = u32(atomicLoad(&sensors_[v10 * 4u + 2u]));
			let v13 = u32(atomicLoad(&sensors_[v10 * 4u + 6u]));
			let v14 = u32(atomicLoad(&sensors_[v10 * 4u + 8u]));
			let v15 = u32(atomicLoad(&sensors_[v10 * 4u + 16u]));
			let v16 = u32(atomicLoad(&sensors_[v10 * 4u + 17u]));
			let v17 = bitcast<f32>(v16);
			let v18 = u32(atomicLoad(&sensors_[v10 * 4u + 18u]));
			let v19 = bitcast<f32>(v18);
			let v20 = u32(atomicLoad(&sensors_[v10 * 4u + 19u]));
			let v21 = bitcast<f32>(v20);
			let v22 = u32(atomicLoad(&sensors_[v10 * 4u + 29u]));
			let v23 = bitcast<f32>(v22);
			let v24 = u32(atomicLoad(&sensors_[v10 * 4u + 30u]));
			let v25 = bitcast<f32>(v24);
			let v26 = u32(atomicLoad(&sensors_[v10 * 4u + 31u]));
			let v27 = bitcast<f32>(v26);
			let v28 = u32(atomicLoad(&sensors_[v10 * 4u + 32u]));
			let v29 = bitcast<f32>(v28);
			let v30 = u32(atomicLoad(&sensors_[v10 * 4u + 33u]));
			let v31 = bitcast<f32>(v30);
			let v32 = u32(atomicLoad(&sensors_[v10 * 4u + 34u]));
			let v33 = bitcast<f32>(v32);
			let v34 = u32(atomicLoad(&sensors_[v10 * 4u + 35u]));
			let v35 = bitcast<f32>(v34);
			let v36 = u32(atomicLoad(&sensors_[v10 * 4u + 36u]));
			let v37 = bitcast<f32>(v36);
			let v38 = u32(atomicLoad(&sensors_[v10 * 4u + 37u]));
			let v39 = bitcast<f32>(v38);
			let v40 = u32(atomicLoad(&sensors_[v10 * 4u + 41u]));
			let v41 = u32(atomicLoad(&sensors_[v10 * 4u + 42u]));
			let v42 = bitcast<f32>(v41);
			let v43 = u32(atomicLoad(&sensors_[v10 * 4u + 43u]));
			let v44 = bitcast<f32>(v43);
			let v45 = u32(atomicLoad(&sensors_[v10 * 4u + 44u]));
			let v46 = bitcast<f32>(v45);
			let v47 = u32(atomicLoad(&sensors_[v10 * 4u + 45u]));
			let v48 = bitcast<f32>(v47);
			let v49 = u32(atomicLoad(&sensors_[v10 * 4u + 46u]));
			let v50 = bitcast<f32>(v49);
			let v51 = u32(atomicLoad(&sensors_[v10 * 4u + 47u]));
			let v52 = bitcast<f32>(v51);
			let v53 = u32(atomicLoad(&sensors_[v10 * 4u + 48u]));
			let v54 = bitcast<f32>(v53);
			let v55 = u32(atomicLoad(&sensors_[v10 * 4u + 49u]));
			let v56 = bitcast<f32>(v55);
			let v57 = u32(atomicLoad(&sensors_[v10 * 4u + 50u]));
			let v58 = bitcast<f32>(v57);
			let v59 = u32(atomicLoad(&sensors_[v10 * 4u + 51u]));
			let v60 = bitcast<f32>(v59);
			let v61 = u32(atomicLoad(&sensors_[v10 * 4u + 52u]));
			let v62 = bitcast<f32>(v61);
			let v63 = u32(atomicLoad(&sensors_[v10 * 4u + 53u]));
			let v64 = bitcast<f32>(v63);
			let v65 = select(3e+38f, ((((v17 * v17) + (v19 * v19)) + (v21 * v21)) * 1.001f), ((v15 + 4294967290u) < 4294967294u));
			let v66 = (v6 - (v8 * v7));
			let v67 = ((v66 << 6u) & 4294965248u);
			let v68 = signature_[0u].z;
			let v69 = state_[v68];
			let v70 = min((v67 + 2048u), v69.x);
			let v71 = (v67 | (v66 & 31u));
			var v72 = 0u;
			var v73 = 0u;
			var v74 = 0u;
			var v75 = 0u;
			var v76 = 0u;
			var v77 = vec2u(0u, 0u);
			var v78 = vec2u(0u, 0u);
			var v79 = vec2u(0u, 0u);
			if (v71 < v70) {
				let v80 = u32(atomicLoad(&sensors_[v10 * 4u + 13u]));
				let v81 = u32(atomicLoad(&sensors_[v10 * 4u + 12u]));
				let v82 = u32(atomicLoad(&sensors_[v10 * 4u + 11u]));
				let v83 = u32(atomicLoad(&sensors_[v10 * 4u + 10u]));
				let v84 = signature_[1u].x;
				let v85 = (v70 + 4294967295u);
				let v86 = (v17 - v19);
				let v87 = (v19 - v17);
				let v88 = (v40 != 0u);
				let v89 = (v13 != 0u);
				let v90 = select(0f, (bitcast<f32>(v82) + 0f), (bitcast<f32>(v83) > 0f));
				let v91 = (!(v90 == 0f));
				let v92 = f32(i32(v40));
				let v93 = v11 + (v81 * u32(min(max((bitcast<f32>(v80) * v90), 0f), 7f))) * 2u;
				let v94 = signature_[1u].z;
				var v95 = vec2u(0u, 0u);
				var v96 = vec2u(0u, 0u);
				var v97 = vec2u(0u, 0u);
				var v98 = 0u;
				var v99 = 0u;
				var v100 = 0u;
				var v101 = v71;
				var v102 = 0u;
				var v103 = 0u;
				var v104 = vec2u();
				var v105 = vec2u();
				var v106 = vec2u();
				var v107 = u32();
				var v108 = u32();
				var v109 = u32();
				var v110 = u32();
				var v111 = u32();
				loop {
					let v112 = v95;
					let v113 = v96;
					let v114 = v97;
					let v115 = v98;
					let v116 = v99;
					let v117 = v100;
					let v118 = v101;
					let v119 = v102;
					let v120 = v103;
					let v121 = v84 + min(v118, v85);
					let v122 = point_[v121];
					let v123 = (bitcast<f32>(v122.x) - v60);
					let v124 = (bitcast<f32>(v122.y) - v62);
					let v125 = (bitcast<f32>(v122.z) - v64);
					let v126 = (v118 + 32u);
					let v127 = v84 + min(v126, v85);
					let v128 = point_[v127];
					let v129 = (bitcast<f32>(v128.x) - v60);
					let v130 = (bitcast<f32>(v128.y) - v62);
					let v131 = (bitcast<f32>(v128.z) - v64);
					let v132 = (v118 + 64u);
					let v133 = v84 + min(v132, v85);
					let v134 = point_[v133];
					let v135 = (bitcast<f32>(v134.x) - v60);
					let v136 = (bitcast<f32>(v134.y) - v62);
					let v137 = (bitcast<f32>(v134.z) - v64);
					let v138 = ((select(0u, 2u, ((v126 < v70) & ((((v129 * v129) + (v130 * v130)) + (v131 * v131)) <= v65))) | u32(((((v123 * v123) + (v124 * v124)) + (v125 * v125)) <= v65))) | select(0u, 4u, ((v132 < v70) & ((((v135 * v135) + (v136 * v136)) + (v137 * v137)) <= v65))));
					let v139 = (v118 + 96u);
					let v140 = v84 + min(v139, v85);
					let v141 = point_[v140];
					let v142 = (bitcast<f32>(v141.x) - v60);
					let v143 = (bitcast<f32>(v141.y) - v62);
					let v144 = (bitcast<f32>(v141.z) - v64);
					let v145 = (v118 + 128u);
					let v146 = v84 + min(v145, v85);
					let v147 = point_[v146];
					let v148 = (bitcast<f32>(v147.x) - v60);
					let v149 = (bitcast<f32>(v147.y) - v62);
					let v150 = (bitcast<f32>(v147.z) - v64);
					let v151 = ((v138 | select(0u, 8u, ((v139 < v70) & ((((v142 * v142) + (v143 * v143)) + (v144 * v144)) <= v65)))) | select(0u, 16u, ((v145 < v70) & ((((v148 * v148) + (v149 * v149)) + (v150 * v150)) <= v65))));
					let v152 = (v118 + 160u);
					let v153 = v84 + min(v152, v85);
					let v154 = point_[v153];
					let v155 = (bitcast<f32>(v154.x) - v60);
					let v156 = (bitcast<f32>(v154.y) - v62);
					let v157 = (bitcast<f32>(v154.z) - v64);
					let v158 = (v118 + 192u);
					let v159 = v84 + min(v158, v85);
					let v160 = point_[v159];
					let v161 = (bitcast<f32>(v160.x) - v60);
					let v162 = (bitcast<f32>(v160.y) - v62);
					let v163 = (bitcast<f32>(v160.z) - v64);
					let v164 = ((v151 | select(0u, 32u, ((v152 < v70) & ((((v155 * v155) + (v156 * v156)) + (v157 * v157)) <= v65)))) | select(0u, 64u, ((v158 < v70) & ((((v161 * v161) + (v162 * v162)) + (v163 * v163)) <= v65))));
					let v165 = (v118 + 224u);
					let v166 = v84 + min(v165, v85);
					let v167 = point_[v166];
					let v168 = (bitcast<f32>(v167.x) - v60);
					let v169 = (bitcast<f32>(v167.y) - v62);
					let v170 = (bitcast<f32>(v167.z) - v64);
					let v171 = (v164 | select(0u, 128u, ((v165 < v70) & ((((v168 * v168) + (v169 * v169)) + (v170 * v170)) <= v65))));
					var v172 = v112;
					var v173 = v113;
					var v174 = v114;
					var v175 = v115;
					var v176 = v116;
					var v177 = v117;
					var v178 = v120;
					var v179 = v119;
					if (v171 != 0u) {
						var v180 = v112;
						var v181 = v113;
						var v182 = v114;
						var v183 = v115;
						var v184 = v116;
						var v185 = v117;
						var v186 = v171;
						var v187 = v118;
						var v188 = v119;
						var v189 = v120;
						var v190 = u32();
						var v191 = u32();
						var v192 = u32();
						var v193 = u32();
						var v194 = u32();
						var v195 = vec2u();
						var v196 = vec2u();
						var v197 = vec2u();
						loop {
							let v198 = v180;
							let v199 = v181;
							let v200 = v182;
							let v201 = v183;
							let v202 = v184;
							let v203 = v185;
							let v204 = v186;
							let v205 = v187;
							let v206 = v188;
							let v207 = v189;
							var v208 = v206;
							var v209 = v207;
							var v210 = v203;
							var v211 = v202;
							var v212 = v201;
							var v213 = v200;
							var v214 = v199;
							var v215 = v198;
							if ((v204 & 1u) != 0u) {
								let v216 = v84 + v205;
								let v217 = point_[v216];
								let v218 = (bitcast<f32>(v217.x) - v60);
								let v219 = (bitcast<f32>(v217.y) - v62);
								let v220 = (bitcast<f32>(v217.z) - v64);
								let v221 = (((v42 * v218) + (v44 * v219)) + (v46 * v220));
								let v222 = (((v48 * v218) + (v50 * v219)) + (v52 * v220));
								let v223 = (((v54 * v218) + (v56 * v219)) + (v58 * v220));
								var v224 = bool();
								var v225 = f32();
								var v226 = false;
								var v227 = false;
								var v228 = false;
								var v229 = true;
								if (i32(v15) >= i32(2u)) {
									var v230 = bool();
									var v231 = f32();
									var v232 = false;
									var v233 = false;
									var v234 = false;
									var v235 = true;
									if (i32(v15) >= i32(3u)) {
										var v236 = bool();
										var v237 = false;
										var v238 = false;
										var v239 = true;
										if (i32(v15) >= i32(5u)) {
											var v240 = bool();
											var v241 = false;
											var v242 = true;
											if (v15 == 5u) {
												let v243 = ((v35 * v223) + ((v23 * v221) + (v29 * v222)));
												let v244 = ((v37 * v223) + ((v25 * v221) + (v31 * v222)));
												let v245 = ((v39 * v223) + ((v27 * v221) + (v33 * v222)));
												var v246 = bool();
												var v247 = false;
												if v88 {
													let v248 = pool_[v11];
													let v249 = pool_[v11 + 1u];
													let v250 = max(max((bitcast<f32>(v248.z) - v245), (v245 - bitcast<f32>(v249.z))), 0f);
													let v251 = max(max((bitcast<f32>(v248.y) - v244), (v244 - bitcast<f32>(v249.y))), 0f);
													let v252 = max(max((bitcast<f32>(v248.x) - v243), (v243 - bitcast<f32>(v249.x))), 0f);
													var v253 = bool();
													var v254 = false;
													if (!(((v250 * v250) + ((v251 * v251) + (v252 * v252))) > 0f)) {
														var v255 = bool();
														var v256 = true;
														if v89 {
															stack[0u] = 0u;
															var v257 = 1u;
															var v258 = 0f;
															var v259 = f32();
															loop {
																let v260 = v257;
																let v261 = v258;
																let v262 = (v260 + 4294967295u);
																let v263 = stack[v262];
																let v264 = v13 + v263 * 2u;
																let v265 = pool_[v264];
																let v266 = (bitcast<f32>(v265.x) - v243);
																let v267 = (bitcast<f32>(v265.y) - v244);
																let v268 = (bitcast<f32>(v265.z) - v245);
																let v269 = (((v266 * v266) + (v267 * v267)) + (v268 * v268));
																var v270 = u32();
																var v271 = f32();
																var v272 = true;
																if (!(v269 > bitcast<f32>(v265.w))) {
																	let v273 = v11 + v263 * 2u;
																	let v274 = pool_[v273];
																	let v275 = pool_[v273 + 1u];
																	var v276 = v262;
																	if (v275.w == 0u) {
																		stack[v262] = v274.w;
																		stack[v260] = (v274.w + 1u);
																		v276 = (v260 + 1u);
																	}
																	let v277 = (v275.w + v274.w);
																	var v278 = v261;
																	if (v274.w < v277) {
																		var v279 = v261;
																		var v280 = v274.w;
																		var v281 = f32();
																		loop {
																			let v282 = v279;
																			let v283 = v280;
																			let v284 = (v283 * 3u);
																			let v285 = v12 + v284;
																			let v286 = pool_[v285];
																			let v287 = bitcast<f32>(v286.x);
																			let v288 = bitcast<f32>(v286.y);
																			let v289 = bitcast<f32>(v286.z);
																			let v290 = pool_[v285 + 1u];
																			let v291 = bitcast<f32>(v290.x);
																			let v292 = bitcast<f32>(v290.y);
																			let v293 = bitcast<f32>(v290.z);
																			let v294 = pool_[v285 + 2u];
																			let v295 = bitcast<f32>(v294.x);
																			let v296 = bitcast<f32>(v294.y);
																			let v297 = bitcast<f32>(v294.z);
																			var v298 = v287;
																			var v299 = v288;
																			var v300 = v289;
																			var v301 = v291;
																			var v302 = v292;
																			var v303 = v293;
																			var v304 = v295;
																			var v305 = v296;
																			var v306 = v297;
																			if v91 {
																				let v307 = v14 + v284;
																				let v308 = pool_[v307];
																				let v309 = pool_[v307 + 1u];
																				let v310 = pool_[v307 + 2u];
																				v298 = (v287 - (v90 * bitcast<f32>(v308.x)));
																				v299 = (v288 - (v90 * bitcast<f32>(v308.y)));
																				v300 = (v289 - (v90 * bitcast<f32>(v308.z)));
																				v301 = (v291 - (v90 * bitcast<f32>(v309.x)));
																				v302 = (v292 - (v90 * bitcast<f32>(v309.y)));
																				v303 = (v293 - (v90 * bitcast<f32>(v309.z)));
																				v304 = (v295 - (v90 * bitcast<f32>(v310.x)));
																				v305 = (v296 - (v90 * bitcast<f32>(v310.y)));
																				v306 = (v297 - (v90 * bitcast<f32>(v310.z)));
																			}
																			let v311 = (v298 - v243);
																			let v312 = (v299 - v244);
																			let v313 = (v300 - v245);
																			let v314 = inverseSqrt(((((v311 * v311) + (v312 * v312)) + (v313 * v313)) + 1e-30f));
																			let v315 = (v311 * v314);
																			let v316 = (v312 * v314);
																			let v317 = (v313 * v314);
																			let v318 = (v301 - v243);
																			let v319 = (v302 - v244);
																			let v320 = (v303 - v245);
																			let v321 = inverseSqrt(((((v318 * v318) + (v319 * v319)) + (v320 * v320)) + 1e-30f));
																			let v322 = (v318 * v321);
																			let v323 = (v319 * v321);
																			let v324 = (v320 * v321);
																			let v325 = (v304 - v243);
																			let v326 = (v305 - v244);
																			let v327 = (v306 - v245);
																			let v328 = inverseSqrt(((((v325 * v325) + (v326 * v326)) + (v327 * v327)) + 1e-30f));
																			let v329 = (v325 * v328);
																			let v330 = (v326 * v328);
																			let v331 = (v327 * v328);
																			let v332 = ((v317 * ((v322 * v330) - (v323 * v329))) + ((v315 * ((v323 * v331) - (v324 * v330))) + (v316 * ((v324 * v329) - (v322 * v331)))));
																			let v333 = (((v317 * v331) + ((v315 * v329) + (v316 * v330))) + ((((v317 * v324) + ((v315 * v322) + (v316 * v323))) + 1f) + ((v324 * v331) + ((v322 * v329) + (v323 * v330)))));
																			var v334 = 0f;
																			if (!((v332 == 0f) & (v333 >= 0f))) {
																				v334 = (atan2(v332, v333) * 2f);
																			}
																			let v335 = (v282 + v334);
																			let v336 = (v283 + 1u);
																			if (v336 == v277) {
																				v281 = v335;
																				break;
																			}
																			else {
																				v279 = v335;
																				v280 = v336;
																				continue;
																			}
																		}
																		v278 = v281;
																	}
																	v270 = v276;
																	v271 = v278;
																	v272 = false;
																}
																var v337 = v271;
																var v338 = v270;
																if v272 {
																	let v339 = pool_[v264 + 1u];
																	let v340 = inverseSqrt((v269 + 1e-30f));
																	v337 = (v261 + (((bitcast<f32>(v339.z) * (v268 * v340)) + ((bitcast<f32>(v339.x) * (v266 * v340)) + (bitcast<f32>(v339.y) * (v267 * v340)))) / v269));
																	v338 = v262;
																}
																if (v338 == 0u) {
																	v259 = v337;
																	break;
																}
																else {
																	v257 = v338;
																	v258 = v337;
																	continue;
																}
															}
															v255 = (((v259 * 0.07957747f) * v92) > 0.5f);
															v256 = false;
														}
														var v341 = v255;
														if v256 {
															let v342 = inverseSqrt(1.0927265f);
															let v343 = (v342 * 0.1373f);
															let v344 = (v342 * 0.2718f);
															let v345 = (abs(v344) < 0.7f);
															let v346 = select(1f, 0f, v345);
															let v347 = select(0f, 1f, v345);
															let v348 = ((v342 * v347) - (v344 * 0f));
															let v349 = ((v344 * v346) - (v343 * v347));
															let v350 = ((v343 * 0f) - (v342 * v346));
															let v351 = inverseSqrt((((v350 * v350) + ((v348 * v348) + (v349 * v349))) + 1e-30f));
															let v352 = (v351 * v348);
															let v353 = (v351 * v349);
															let v354 = (v351 * v350);
															let v355 = ((v344 * v353) - (v342 * v354));
															let v356 = ((v343 * v354) - (v344 * v352));
															let v357 = ((v342 * v352) - (v343 * v353));
															let v358 = pool_[v93];
															let v359 = pool_[v93 + 1u];
															let v360 = (bitcast<f32>(v358.y) - v244);
															let v361 = (bitcast<f32>(v359.y) - v244);
															let v362 = ((bitcast<f32>(v358.x) - v243) * 7.2833214f);
															let v363 = ((bitcast<f32>(v358.z) - v245) * 3.6791756f);
															let v364 = ((bitcast<f32>(v359.x) - v243) * 7.2833214f);
															let v365 = ((bitcast<f32>(v359.z) - v245) * 3.6791756f);
															let v366 = max(max(min(v362, v364), min(v360, v361)), max(min(v363, v365), 0f));
															var v367 = 0u;
															var v368 = select(3e+38f, v366, (v366 <= (min(min(max(v362, v364), max(v360, v361)), max(v363, v365)) * 1.0001f)));
															var v369 = (v359.w | (v358.w << 3u));
															var v370 = 0u;
															var v371 = u32();
															loop {
																let v372 = v367;
																let v373 = v368;
																let v374 = v369;
																let v375 = v370;
																let v376 = (v373 < 3e+38f);
																let v377 = (v374 & 7u);
																var v378 = v374;
																var v379 = v375;
																var v380 = v376;
																var v381 = v377;
																if (v376 & (v377 == 0u)) {
																	var v382 = v375;
																	var v383 = v374;
																	var v384 = u32();
																	var v385 = bool();
																	var v386 = u32();
																	var v387 = u32();
																	loop {
																		let v388 = v382;
																		let v389 = v383;
																		let v390 = v93 + (v389 >> 3u) * 2u;
																		let v391 = pool_[v390];
																		let v392 = pool_[v390 + 1u];
																		let v393 = (v392.w | (v391.w << 3u));
																		let v394 = (bitcast<f32>(v391.y) - v244);
																		let v395 = (bitcast<f32>(v392.y) - v244);
																		let v396 = ((bitcast<f32>(v391.x) - v243) * 7.2833214f);
																		let v397 = ((bitcast<f32>(v391.z) - v245) * 3.6791756f);
																		let v398 = ((bitcast<f32>(v392.x) - v243) * 7.2833214f);
																		let v399 = ((bitcast<f32>(v392.z) - v245) * 3.6791756f);
																		let v400 = max(max(min(v396, v398), min(v394, v395)), max(min(v397, v399), 0f));
																		let v401 = select(3e+38f, v400, (v400 <= (min(min(max(v396, v398), max(v394, v395)), max(v397, v399)) * 1.0001f)));
																		let v402 = pool_[v390 + 2u];
																		let v403 = pool_[v390 + 3u];
																		let v404 = (v403.w | (v402.w << 3u));
																		let v405 = (bitcast<f32>(v402.y) - v244);
																		let v406 = (bitcast<f32>(v403.y) - v244);
																		let v407 = ((bitcast<f32>(v402.x) - v243) * 7.2833214f);
																		let v408 = ((bitcast<f32>(v402.z) - v245) * 3.6791756f);
																		let v409 = ((bitcast<f32>(v403.x) - v243) * 7.2833214f);
																		let v410 = ((bitcast<f32>(v403.z) - v245) * 3.6791756f);
																		let v411 = max(max(min(v407, v409), min(v405, v406)), max(min(v408, v410), 0f));
																		let v412 = select(3e+38f, v411, (v411 <= (min(min(max(v407, v409), max(v405, v406)), max(v408, v410)) * 1.0001f)));
																		let v413 = (v401 <= v412);
																		let v414 = select(v401, v412, v413);
																		let v415 = select(v404, v393, v413);
																		let v416 = select(v412, v401, v413);
																		var v417 = v388;
																		if (v414 < 3e+38f) {
																			stack[v388 * 2u] = select(v393, v404, v413);
																			stack[v388 * 2u + 1u] = bitcast<u32>(v414);
																			v417 = (v388 + 1u);
																		}
																		let v418 = (v416 < 3e+38f);
																		let v419 = (v415 & 7u);
																		if (!(v418 & (v419 == 0u))) {
																			v384 = v417;
																			v385 = v418;
																			v386 = v419;
																			v387 = v415;
																			break;
																		}
																		else {
																			v382 = v417;
																			v383 = v415;
																			continue;
																		}
																	}
																	v378 = v387;
																	v379 = v384;
																	v380 = v385;
																	v381 = v386;
																}
																var v420 = v372;
																if (v380 & (v381 != 0u)) {
																	let v421 = (v378 >> 3u);
																	var v422 = 0u;
																	var v423 = v372;
																	var v424 = u32();
																	loop {
																		let v425 = v422;
																		let v426 = v423;
																		let v427 = ((v425 + v421) * 3u);
																		let v428 = v12 + v427;
																		let v429 = pool_[v428];
																		let v430 = bitcast<f32>(v429.x);
																		let v431 = bitcast<f32>(v429.y);
																		let v432 = bitcast<f32>(v429.z);
																		let v433 = pool_[v428 + 1u];
																		let v434 = bitcast<f32>(v433.x);
																		let v435 = bitcast<f32>(v433.y);
																		let v436 = bitcast<f32>(v433.z);
																		let v437 = pool_[v428 + 2u];
																		let v438 = bitcast<f32>(v437.x);
																		let v439 = bitcast<f32>(v437.y);
																		let v440 = bitcast<f32>(v437.z);
																		var v441 = v430;
																		var v442 = v431;
																		var v443 = v432;
																		var v444 = v434;
																		var v445 = v435;
																		var v446 = v436;
																		var v447 = v438;
																		var v448 = v439;
																		var v449 = v440;
																		if v91 {
																			let v450 = v14 + v427;
																			let v451 = pool_[v450];
																			let v452 = pool_[v450 + 1u];
																			let v453 = pool_[v450 + 2u];
																			v441 = (v430 - (v90 * bitcast<f32>(v451.x)));
																			v442 = (v431 - (v90 * bitcast<f32>(v451.y)));
																			v443 = (v432 - (v90 * bitcast<f32>(v451.z)));
																			v444 = (v434 - (v90 * bitcast<f32>(v452.x)));
																			v445 = (v435 - (v90 * bitcast<f32>(v452.y)));
																			v446 = (v436 - (v90 * bitcast<f32>(v452.z)));
																			v447 = (v438 - (v90 * bitcast<f32>(v453.x)));
																			v448 = (v439 - (v90 * bitcast<f32>(v453.y)));
																			v449 = (v440 - (v90 * bitcast<f32>(v453.z)));
																		}
																		let v454 = (v441 - v243);
																		let v455 = (v442 - v244);
																		let v456 = (v443 - v245);
																		let v457 = (((v352 * v454) + (v353 * v455)) + (v354 * v456));
																		let v458 = (((v343 * v454) + (v342 * v455)) + (v344 * v456));
																		let v459 = (((v355 * v454) + (v356 * v455)) + (v357 * v456));
																		let v460 = (v444 - v243);
																		let v461 = (v445 - v244);
																		let v462 = (v446 - v245);
																		let v463 = (((v352 * v460) + (v353 * v461)) + (v354 * v462));
																		let v464 = (((v343 * v460) + (v342 * v461)) + (v344 * v462));
																		let v465 = (((v355 * v460) + (v356 * v461)) + (v357 * v462));
																		let v466 = (v447 - v243);
																		let v467 = (v448 - v244);
																		let v468 = (v449 - v245);
																		let v469 = (((v352 * v466) + (v353 * v467)) + (v354 * v468));
																		let v470 = (((v343 * v466) + (v342 * v467)) + (v344 * v468));
																		let v471 = (((v355 * v466) + (v356 * v467)) + (v357 * v468));
																		var v472 = true;
																		if (!(v457 > v463)) {
																			v472 = ((v457 == v463) & (v459 > v465));
																		}
																		let v473 = (v472 != ((select(v459, v465, v472) * select(v463, v457, v472)) > (select(v457, v463, v472) * select(v465, v459, v472))));
																		var v474 = true;
																		if (!(v463 > v469)) {
																			v474 = ((v463 == v469) & (v465 > v471));
																		}
																		var v475 = v426;
																		if (!(v473 != (v474 != ((select(v465, v471, v474) * select(v469, v463, v474)) > (select(v463, v469, v474) * select(v471, v465, v474)))))) {
																			var v476 = true;
																			if (!(v469 > v457)) {
																				v476 = ((v469 == v457) & (v471 > v459));
																			}
																			var v477 = v426;
																			if (!(v473 != (v476 != ((select(v471, v459, v476) * select(v457, v469, v476)) > (select(v469, v457, v476) * select(v459, v471, v476)))))) {
																				let v478 = (v463 - v457);
																				let v479 = (v464 - v458);
																				let v480 = (v465 - v459);
																				let v481 = (v469 - v457);
																				let v482 = (v470 - v458);
																				let v483 = (v471 - v459);
																				let v484 = select(0u, select(4294967295u, 1u, v473), ((!(((v459 * ((v478 * v482) - (v479 * v481))) + ((v457 * ((v479 * v483) - (v480 * v482))) + (v458 * ((v480 * v481) - (v478 * v483))))) > 0f)) != v473));
																				v477 = (v484 + v426);
																			}
																			v475 = v477;
																		}
																		let v485 = (v425 + 1u);
																		if (v485 == v381) {
																			v424 = v475;
																			break;
																		}
																		else {
																			v422 = v485;
																			v423 = v475;
																			continue;
																		}
																	}
																	v420 = v424;
																}
																var v486 = u32();
																var v487 = u32();
																var v488 = f32();
																var v489 = true;
																if (v379 != 0u) {
																	let v490 = (v379 + 4294967295u);
																	let v491 = stack[v490 * 2u];
																	let v492 = stack[v490 * 2u + 1u];
																	v486 = v490;
																	v487 = v491;
																	v488 = bitcast<f32>(v492);
																	v489 = false;
																}
																if v489 {
																	v371 = v420;
																	break;
																}
																else {
																	v367 = v420;
																	v368 = v488;
																	v369 = v487;
																	v370 = v486;
																	continue;
																}
															}
															v341 = (i32((v371 * v40)) > i32(0u));
														}
														v253 = v341;
														v254 = true;
													}
													v246 = v253;
													v247 = v254;
												}
												v240 = v246;
												v241 = v247;
												v242 = false;
											}
											v236 = v240;
											v237 = v241;
											v238 = v242;
											v239 = false;
										}
										var v493 = f32();
										var v494 = false;
										var v495 = v238;
										if v239 {
											var v496 = f32();
											var v497 = false;
											var v498 = true;
											if (v15 == 3u) {
												let v499 = (v222 - min(max(v222, v86), v87));
												v496 = (sqrt(((v223 * v223) + ((v221 * v221) + (v499 * v499)))) - v17);
												v497 = true;
												v498 = false;
											}
											v493 = v496;
											v494 = v497;
											v495 = v498;
										}
										v230 = v236;
										v231 = v493;
										v232 = v237;
										v233 = v494;
										v234 = v495;
										v235 = false;
									}
									var v500 = v231;
									var v501 = v233;
									if v235 {
										let v502 = (abs(sqrt(((v221 * v221) + (v223 * v223)))) - v17);
										let v503 = (abs(v222) - v19);
										let v504 = max(v502, 0f);
										let v505 = max(v503, 0f);
										let v506 = sqrt(((v505 * v505) + (v504 * v504)));
										var v507 = v506;
										if (!(v506 > 1e-12f)) {
											v507 = select(v503, select((-1e+30f), v502, (v502 >= (-1e+30f))), ((!(v503 >= (-1e+30f))) | (!(v503 >= v502))));
										}
										v500 = v507;
										v501 = true;
									}
									v224 = v230;
									v225 = v500;
									v226 = v232;
									v227 = v501;
									v228 = v234;
									v229 = false;
								}
								var v508 = v225;
								var v509 = v227;
								var v510 = false;
								var v511 = v228;
								if v229 {
									var v512 = f32();
									var v513 = v227;
									var v514 = true;
									if (i32(v15) >= i32(1u)) {
										let v515 = (abs(v221) - v17);
										let v516 = (abs(v222) - v19);
										let v517 = (abs(v223) - v21);
										let v518 = max(v515, 0f);
										let v519 = max(v516, 0f);
										let v520 = max(v517, 0f);
										let v521 = sqrt(((v520 * v520) + ((v518 * v518) + (v519 * v519))));
										var v522 = v521;
										if (!(v521 > 1e-12f)) {
											v522 = select(v516, select(v517, v515, (v515 >= v517)), select((!(v516 >= v517)), true, (!(v516 >= v515))));
										}
										v512 = v522;
										v513 = true;
										v514 = false;
									}
									var v523 = false;
									var v524 = v228;
									if v514 {
										v523 = true;
										v524 = (v15 != 0u);
									}
									v508 = v512;
									v509 = v513;
									v510 = v523;
									v511 = v524;
								}
								var v525 = v508;
								var v526 = v509;
								var v527 = v510;
								if v511 {
									v525 = ((v21 * v223) + ((v17 * v221) + (v19 * v222)));
									v526 = true;
									v527 = false;
								}
								var v528 = v525;
								var v529 = v526;
								if v527 {
									v528 = (sqrt(((v223 * v223) + ((v221 * v221) + (v222 * v222)))) - v17);
									v529 = true;
								}
								var v530 = v224;
								var v531 = v226;
								if v529 {
									v530 = (v528 <= 0f);
									v531 = true;
								}
								var v532 = v206;
								var v533 = v207;
								var v534 = v203;
								var v535 = v202;
								var v536 = v201;
								var v537 = v200;
								var v538 = v199;
								var v539 = v198;
								if v531 {
									var v540 = v206;
									var v541 = v207;
									var v542 = v203;
									var v543 = v202;
									var v544 = v201;
									var v545 = v200;
									var v546 = v199;
									var v547 = v198;
									if v530 {
										let v548 = v94 + v205;
										let v549 = motion_[v548];
										let v550 = u32(atomicLoad(&sensors_[v10 * 4u + 54u]));
										let v551 = ((v549.w >> 24u) & 15u);
										var v552 = v206;
										var v553 = v207;
										var v554 = v203;
										var v555 = v202;
										var v556 = v201;
										var v557 = v200;
										var v558 = v199;
										var v559 = v198;
										if (((1u << v551) & v550) != 0u) {
											let v560 = motion_[v548];
											let v561 = wide_add(v198, wide_from_float(min(max((min(max(bitcast<f32>(v560.x), (-1e+06f)), 1e+06f) * 65536f), (-1e+15f)), 1e+15f)));
											let v562 = ((v549.w & 255u) + v201);
											let v563 = wide_add(v199, wide_from_float(min(max((min(max(bitcast<f32>(v560.y), (-1e+06f)), 1e+06f) * 65536f), (-1e+15f)), 1e+15f)));
											let v564 = (((v549.w >> 8u) & 255u) + v202);
											let v565 = wide_add(v200, wide_from_float(min(max((min(max(bitcast<f32>(v560.z), (-1e+06f)), 1e+06f) * 65536f), (-1e+15f)), 1e+15f)));
											let v566 = (((v549.w >> 16u) & 255u) + v203);
											var v567 = v206;
											if (!select((v207 == v551), true, (v206 == 0u))) {
												let v568 = v10 * 4u + v207;
												atomicAdd(&sensors_[v568 + 56u], u32(v206));
												v567 = 0u;
											}
											v552 = (v567 + 1u);
											v553 = v551;
											v554 = v566;
											v555 = v564;
											v556 = v562;
											v557 = v565;
											v558 = v563;
											v559 = v561;
										}
										v540 = v552;
										v541 = v553;
										v542 = v554;
										v543 = v555;
										v544 = v556;
										v545 = v557;
										v546 = v558;
										v547 = v559;
									}
									v532 = v540;
									v533 = v541;
									v534 = v542;
									v535 = v543;
									v536 = v544;
									v537 = v545;
									v538 = v546;
									v539 = v547;
								}
								v208 = v532;
								v209 = v533;
								v210 = v534;
								v211 = v535;
								v212 = v536;
								v213 = v537;
								v214 = v538;
								v215 = v539;
							}
							let v569 = (v204 >> 1u);
							if (v569 == 0u) {
								v190 = v208;
								v191 = v209;
								v192 = v210;
								v193 = v211;
								v194 = v212;
								v195 = v213;
								v196 = v214;
								v197 = v215;
								break;
							}
							else {
								v180 = v215;
								v181 = v214;
								v182 = v213;
								v183 = v212;
								v184 = v211;
								v185 = v210;
								v186 = v569;
								v187 = (v205 + 32u);
								v188 = v208;
								v189 = v209;
								continue;
							}
						}
						v172 = v197;
						v173 = v196;
						v174 = v195;
						v175 = v194;
						v176 = v193;
						v177 = v192;
						v178 = v191;
						v179 = v190;
					}
					let v570 = (v118 + 256u);
					if (v570 >= v70) {
						v104 = v172;
						v105 = v173;
						v106 = v174;
						v107 = v175;
						v108 = v176;
						v109 = v177;
						v110 = v178;
						v111 = v179;
						break;
					}
					else {
						v95 = v172;
						v96 = v173;
						v97 = v174;
						v98 = v175;
						v99 = v176;
						v100 = v177;
						v101 = v570;
						v102 = v179;
						v103 = v178;
						continue;
					}
				}
				v72 = v111;
				v73 = v110;
				v74 = v109;
				v75 = v108;
				v76 = v107;
				v77 = v106;
				v78 = v105;
				v79 = v104;
			}
			if (v72 != 0u) {
				let v571 = v10 * 4u + v73;
				atomicAdd(&sensors_[v571 + 56u], u32(v72));
				let v572 = u32(atomicAdd(&sensors_[v10 * 4u + 72u], u32(v79.x)));
				let v573 = (u32((v572 > (v79.x ^ 4294967295u))) + vec2u(v79.y >> 0u, 0u).x);
				if (v573 != 0u) {
					atomicAdd(&sensors_[v10 * 4u + 73u], u32(v573));
				}
				let v574 = u32(atomicAdd(&sensors_[v10 * 4u + 78u], u32(v76)));
				if (v574 > (v76 ^ 4294967295u)) {
					atomicAdd(&sensors_[v10 * 4u + 79u], u32(1u));
				}
				let v575 = u32(atomicAdd(&sensors_[v10 * 4u + 74u], u32(v78.x)));
				let v576 = (u32((v575 > (v78.x ^ 4294967295u))) + vec2u(v78.y >> 0u, 0u).x);
				if (v576 != 0u) {
					atomicAdd(&sensors_[v10 * 4u + 75u], u32(v576));
				}
				let v577 = u32(atomicAdd(&sensors_[v10 * 4u + 80u], u32(v75)));
				if (v577 > (v75 ^ 4294967295u)) {
					atomicAdd(&sensors_[v10 * 4u + 81u], u32(1u));
				}
				let v578 = u32(atomicAdd(&sensors_[v10 * 4u + 76u], u32(v77.x)));
				let v579 = (u32((v578 > (v77.x ^ 4294967295u))) + vec2u(v77.y >> 0u, 0u).x);
				if (v579 != 0u) {
					atomicAdd(&sensors_[v10 * 4u + 77u], u32(v579));
				}
				let v580 = u32(atomicAdd(&sensors_[v10 * 4u + 82u], u32(v74)));
				if (v580 > (v74 ^ 4294967295u)) {
					atomicAdd(&sensors_[v10 * 4u + 83u], u32(1u));
				}
			}
		}
	}
}
