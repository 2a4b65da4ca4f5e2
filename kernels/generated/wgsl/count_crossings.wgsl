@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(33) var<storage, read> drains_: array<vec4u>;
@group(0) @binding(35) var<storage, read> sensors_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> counts_: array<atomic<u32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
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
		let v7 = signature_[17u].x;
		let v8 = signature_[18u].x;
		if (signature_[19u].x > ((v8 + v7) << 4u)) {
			let v9 = (signature_[19u].z == 0u);
			let v10 = (!v9);
			let v11 = signature_[14u].z;
			if ((v6 == 0u) & v9) {
				let v12 = state_[v11];
				let v13 = signature_[18u].z;
				atomicStore(&counts_[v13 * 4u], u32(v12.y));
			}
			let v14 = state_[v11];
			if (v6 < v14.x) {
				let v15 = signature_[15u].x;
				let v16 = v15 + v6;
				let v17 = point_[v16];
				let v18 = bitcast<f32>(v17.x);
				let v19 = bitcast<f32>(v17.y);
				let v20 = bitcast<f32>(v17.z);
				var v21 = v9;
				if v10 {
					let v22 = point_[v16];
					let v23 = signature_[18u].z;
					let v24 = u32(atomicLoad(&counts_[v23 * 4u]));
					let v25 = state_[v11];
					v21 = ((v22.w - v24) < (v25.y - v24));
				}
				if v21 {
					let v26 = signature_[16u].x;
					let v27 = v26 + v6;
					let v28 = previous_point_[v27];
					let v29 = bitcast<f32>(v28.x);
					let v30 = bitcast<f32>(v28.y);
					let v31 = bitcast<f32>(v28.z);
					let v32 = signature_[15u].z;
					let v33 = v32 + v6;
					let v34 = motion_[v33];
					var v35 = 1f;
					if v9 {
						let v36 = signature_[16u].z;
						let v37 = signature_[9u].z;
						let v38 = ((v34.w >> 24u) & 15u);
						let v39 = v37 + v38 * 5u;
						let v40 = bitcast<f32>(signature_[0u].z);
						let v41 = ((bitcast<f32>(materials_[v39 + 3u].w) + 1.1f) * v40);
						var v42 = 0u;
						var v43 = 3e+38f;
						if (v7 != 0u) {
							let v44 = (1u << v38);
							let v45 = (v41 * 1e-06f);
							let v46 = (v41 * 2f);
							let v47 = (v18 - v29);
							let v48 = (v19 - v30);
							let v49 = (v20 - v31);
							let v50 = (signature_[13u].x != 0u);
							let v51 = bitcast<f32>(signature_[10u].x);
							let v52 = bitcast<f32>(signature_[10u].y);
							let v53 = bitcast<f32>(signature_[10u].z);
							let v54 = bitcast<f32>(signature_[10u].w);
							let v55 = bitcast<f32>(signature_[11u].x);
							let v56 = bitcast<f32>(signature_[11u].y);
							let v57 = signature_[11u].z;
							let v58 = signature_[12u].z;
							let v59 = (v40 * (-0.02f));
							let v60 = (v41 * 0.5f);
							var v61 = 0u;
							var v62 = 3e+38f;
							var v63 = 0u;
							var v64 = u32();
							var v65 = f32();
							loop {
								let v66 = v61;
								let v67 = v62;
								let v68 = v63;
								let v69 = v36 + v68 * 15u;
								let v70 = drains_[v69 + 14u];
								var v71 = v66;
								var v72 = v67;
								if ((v70.z & v44) != 0u) {
									let v73 = drains_[v69 + 13u];
									let v74 = drains_[v69 + 14u];
									let v75 = (v29 - bitcast<f32>(v73.w));
									let v76 = (v30 - bitcast<f32>(v74.x));
									let v77 = (v31 - bitcast<f32>(v74.y));
									let v78 = drains_[v69 + 11u];
									let v79 = drains_[v69 + 12u];
									let v80 = (((v75 * bitcast<f32>(v78.z)) + (v76 * bitcast<f32>(v78.w))) + (v77 * bitcast<f32>(v79.x)));
									let v81 = (((v75 * bitcast<f32>(v79.y)) + (v76 * bitcast<f32>(v79.z))) + (v77 * bitcast<f32>(v79.w)));
									let v82 = (((v75 * bitcast<f32>(v73.x)) + (v76 * bitcast<f32>(v73.y))) + (v77 * bitcast<f32>(v73.z)));
									let v83 = drains_[v69 + 10u];
									let v84 = (v18 - bitcast<f32>(v83.w));
									let v85 = (v19 - bitcast<f32>(v78.x));
									let v86 = (v20 - bitcast<f32>(v78.y));
									let v87 = drains_[v69 + 8u];
									let v88 = bitcast<f32>(v87.z);
									let v89 = bitcast<f32>(v87.w);
									let v90 = drains_[v69 + 9u];
									let v91 = bitcast<f32>(v90.x);
									let v92 = (((v84 * v88) + (v85 * v89)) + (v86 * v91));
									let v93 = bitcast<f32>(v90.y);
									let v94 = bitcast<f32>(v90.z);
									let v95 = bitcast<f32>(v90.w);
									let v96 = (((v84 * v93) + (v85 * v94)) + (v86 * v95));
									let v97 = bitcast<f32>(v83.x);
									let v98 = bitcast<f32>(v83.y);
									let v99 = bitcast<f32>(v83.z);
									let v100 = (((v84 * v97) + (v85 * v98)) + (v86 * v99));
									let v101 = (v92 - v80);
									let v102 = (v96 - v81);
									let v103 = (v100 - v82);
									let v104 = (v45 + sqrt((((v101 * v101) + (v102 * v102)) + (v103 * v103))));
									let v105 = drains_[v69 + 2u];
									let v106 = (v105.x != 5u);
									var v107 = f32();
									var v108 = 0f;
									var v109 = 0u;
									var v110 = u32();
									var v111 = f32();
									loop {
										let v112 = v107;
										let v113 = v108;
										let v114 = v109;
										let v115 = (v104 * (1f - v113));
										let v116 = (v80 + (v101 * v113));
										let v117 = (v81 + (v102 * v113));
										let v118 = (v82 + (v103 * v113));
										let v119 = (v46 + v115);
										var v120 = f32();
										var v121 = f32();
										var v122 = f32();
										var v123 = f32();
										var v124 = true;
										if v106 {
											let v125 = drains_[v69 + 2u];
											let v126 = bitcast<f32>(v125.y);
											let v127 = bitcast<f32>(v125.z);
											let v128 = bitcast<f32>(v125.w);
											var v129 = f32();
											var v130 = f32();
											var v131 = f32();
											var v132 = f32();
											var v133 = false;
											var v134 = true;
											if (i32(v105.x) >= i32(2u)) {
												var v135 = f32();
												var v136 = f32();
												var v137 = f32();
												var v138 = f32();
												var v139 = false;
												var v140 = true;
												if (i32(v105.x) >= i32(3u)) {
													var v141 = f32();
													var v142 = f32();
													var v143 = f32();
													var v144 = f32();
													var v145 = true;
													if (v105.x == 3u) {
														let v146 = (v117 - min(max(v117, (v126 - v127)), (v127 - v126)));
														let v147 = sqrt(((v118 * v118) + ((v116 * v116) + (v146 * v146))));
														let v148 = (v147 > 1e-12f);
														let v149 = (1f / v147);
														v141 = select(0f, (v118 * v149), v148);
														v142 = select(1f, (v146 * v149), v148);
														v143 = select(0f, (v116 * v149), v148);
														v144 = (v147 - v126);
														v145 = false;
													}
													v135 = v141;
													v136 = v142;
													v137 = v143;
													v138 = v144;
													v139 = v145;
													v140 = false;
												}
												var v150 = v135;
												var v151 = v136;
												var v152 = v137;
												var v153 = v138;
												if v140 {
													let v154 = sqrt(((v116 * v116) + (v118 * v118)));
													var v155 = 1f;
													var v156 = 0f;
													if (v154 > 1e-12f) {
														v155 = (v116 / v154);
														v156 = (v118 / v154);
													}
													let v157 = select(1f, (-1f), (v117 < 0f));
													let v158 = (abs(v154) - v126);
													let v159 = (abs(v117) - v127);
													let v160 = max(v158, 0f);
													let v161 = max(v159, 0f);
													let v162 = sqrt(((v160 * v160) + (v161 * v161)));
													var v163 = f32();
													var v164 = f32();
													var v165 = f32();
													var v166 = true;
													if (!(v162 > 1e-12f)) {
														var v167 = v157;
														var v168 = 0f;
														var v169 = v159;
														if ((!(v159 >= v158)) | (!(v159 >= (-1e+30f)))) {
															let v170 = (!(v158 >= (-1e+30f)));
															v167 = 0f;
															v168 = select(1f, 0f, v170);
															v169 = select(v158, (-1e+30f), v170);
														}
														v163 = v167;
														v164 = v168;
														v165 = v169;
														v166 = false;
													}
													var v171 = v165;
													var v172 = v164;
													var v173 = v163;
													if v166 {
														let v174 = (1f / v162);
														v171 = v162;
														v172 = (v160 * v174);
														v173 = ((v157 * v161) * v174);
													}
													v150 = ((v156 * v172) + 0f);
													v151 = ((v172 * 0f) + v173);
													v152 = ((v155 * v172) + 0f);
													v153 = v171;
												}
												v129 = v150;
												v130 = v151;
												v131 = v152;
												v132 = v153;
												v133 = v139;
												v134 = false;
											}
											var v175 = v129;
											var v176 = v130;
											var v177 = v131;
											var v178 = v132;
											var v179 = false;
											var v180 = v133;
											if v134 {
												var v181 = f32();
												var v182 = f32();
												var v183 = f32();
												var v184 = f32();
												var v185 = true;
												if (i32(v105.x) >= i32(1u)) {
													let v186 = select(1f, (-1f), (v116 < 0f));
													let v187 = select(1f, (-1f), (v117 < 0f));
													let v188 = select(1f, (-1f), (v118 < 0f));
													let v189 = (abs(v116) - v126);
													let v190 = (abs(v117) - v127);
													let v191 = (abs(v118) - v128);
													let v192 = max(v189, 0f);
													let v193 = max(v190, 0f);
													let v194 = max(v191, 0f);
													let v195 = sqrt((((v192 * v192) + (v193 * v193)) + (v194 * v194)));
													var v196 = f32();
													var v197 = f32();
													var v198 = f32();
													var v199 = f32();
													var v200 = true;
													if (!(v195 > 1e-12f)) {
														var v201 = 0f;
														var v202 = v187;
														var v203 = 0f;
														var v204 = v190;
														if select((!(v190 >= v191)), true, (!(v190 >= v189))) {
															let v205 = (!(v189 >= v191));
															v201 = select(0f, v188, v205);
															v202 = 0f;
															v203 = select(v186, 0f, v205);
															v204 = select(v189, v191, v205);
														}
														v196 = v201;
														v197 = v202;
														v198 = v203;
														v199 = v204;
														v200 = false;
													}
													var v206 = v196;
													var v207 = v197;
													var v208 = v198;
													var v209 = v199;
													if v200 {
														let v210 = (1f / v195);
														v206 = ((v188 * v194) * v210);
														v207 = ((v187 * v193) * v210);
														v208 = ((v186 * v192) * v210);
														v209 = v195;
													}
													v181 = v206;
													v182 = v207;
													v183 = v208;
													v184 = v209;
													v185 = false;
												}
												var v211 = false;
												var v212 = v133;
												if v185 {
													v211 = true;
													v212 = (v105.x != 0u);
												}
												v175 = v181;
												v176 = v182;
												v177 = v183;
												v178 = v184;
												v179 = v211;
												v180 = v212;
											}
											var v213 = v175;
											var v214 = v176;
											var v215 = v177;
											var v216 = v178;
											var v217 = v179;
											if v180 {
												v213 = v128;
												v214 = v127;
												v215 = v126;
												v216 = (((v116 * v126) + (v117 * v127)) + (v118 * v128));
												v217 = false;
											}
											var v218 = v213;
											var v219 = v214;
											var v220 = v215;
											var v221 = v216;
											if v217 {
												let v222 = sqrt(((v118 * v118) + ((v116 * v116) + (v117 * v117))));
												let v223 = (v222 > 1e-12f);
												let v224 = (1f / v222);
												v218 = select(0f, (v118 * v224), v223);
												v219 = select(1f, (v117 * v224), v223);
												v220 = select(0f, (v116 * v224), v223);
												v221 = (v222 - v126);
											}
											v120 = v218;
											v121 = v219;
											v122 = v220;
											v123 = v221;
											v124 = false;
										}
										var v225 = v120;
										var v226 = v121;
										var v227 = v122;
										var v228 = v123;
										if v124 {
											let v229 = drains_[v69 + 3u];
											let v230 = bitcast<f32>(v229.x);
											let v231 = bitcast<f32>(v229.y);
											let v232 = bitcast<f32>(v229.z);
											let v233 = bitcast<f32>(v229.w);
											let v234 = drains_[v69 + 4u];
											let v235 = bitcast<f32>(v234.x);
											let v236 = bitcast<f32>(v234.y);
											let v237 = bitcast<f32>(v234.z);
											let v238 = bitcast<f32>(v234.w);
											let v239 = drains_[v69 + 5u];
											let v240 = bitcast<f32>(v239.x);
											let v241 = drains_[v69 + 7u];
											let v242 = bitcast<f32>(v241.z);
											let v243 = bitcast<f32>(v241.w);
											let v244 = drains_[v69 + 8u];
											let v245 = bitcast<f32>(v244.x);
											let v246 = drains_[v69 + 6u];
											let v247 = ((v118 * bitcast<f32>(v246.w)) + ((v117 * bitcast<f32>(v246.x)) + (v116 * bitcast<f32>(v239.y))));
											let v248 = ((v118 * bitcast<f32>(v241.x)) + ((v117 * bitcast<f32>(v246.y)) + (v116 * bitcast<f32>(v239.z))));
											let v249 = ((v118 * bitcast<f32>(v241.y)) + ((v117 * bitcast<f32>(v246.z)) + (v116 * bitcast<f32>(v239.w))));
											let v250 = drains_[v69];
											let v251 = pool_[v250.x];
											let v252 = pool_[v250.x + 1u];
											let v253 = (v242 * max(max((bitcast<f32>(v251.x) - v247), ((v247 - bitcast<f32>(v252.x)) + 0f)), 0f));
											let v254 = (v243 * max(max((bitcast<f32>(v251.y) - v248), ((v248 - bitcast<f32>(v252.y)) + 0f)), 0f));
											let v255 = (v245 * max(max((bitcast<f32>(v251.z) - v249), ((v249 - bitcast<f32>(v252.z)) + 0f)), 0f));
											var v256 = false;
											var v257 = 0f;
											var v258 = 0f;
											var v259 = 0f;
											var v260 = (v119 * v119);
											var v261 = false;
											var v262 = (((v253 * v253) + (v254 * v254)) + (v255 * v255));
											var v263 = (v252.w | (v251.w << 3u));
											var v264 = 3e+38f;
											var v265 = 0u;
											var v266 = bool();
											var v267 = f32();
											var v268 = f32();
											var v269 = f32();
											var v270 = f32();
											var v271 = bool();
											var v272 = f32();
											loop {
												let v273 = v256;
												let v274 = v257;
												let v275 = v258;
												let v276 = v259;
												let v277 = v260;
												let v278 = v261;
												let v279 = v262;
												let v280 = v263;
												let v281 = v264;
												let v282 = v265;
												let v283 = (v279 < v277);
												let v284 = (v280 & 7u);
												var v285 = v279;
												var v286 = v280;
												var v287 = v281;
												var v288 = v282;
												var v289 = v283;
												var v290 = v284;
												if (v283 & (v284 == 0u)) {
													var v291 = v282;
													var v292 = v281;
													var v293 = v280;
													var v294 = f32();
													var v295 = u32();
													var v296 = bool();
													var v297 = u32();
													var v298 = u32();
													var v299 = f32();
													loop {
														let v300 = v291;
														let v301 = v292;
														let v302 = v293;
														let v303 = v250.x + (v302 >> 3u) * 2u;
														let v304 = pool_[v303];
														let v305 = pool_[v303 + 1u];
														let v306 = (v305.w | (v304.w << 3u));
														let v307 = (v242 * max(max((bitcast<f32>(v304.x) - v247), ((v247 - bitcast<f32>(v305.x)) + 0f)), 0f));
														let v308 = (v243 * max(max((bitcast<f32>(v304.y) - v248), ((v248 - bitcast<f32>(v305.y)) + 0f)), 0f));
														let v309 = (v245 * max(max((bitcast<f32>(v304.z) - v249), ((v249 - bitcast<f32>(v305.z)) + 0f)), 0f));
														let v310 = (((v307 * v307) + (v308 * v308)) + (v309 * v309));
														let v311 = pool_[v303 + 2u];
														let v312 = pool_[v303 + 3u];
														let v313 = (v312.w | (v311.w << 3u));
														let v314 = (v242 * max(max((bitcast<f32>(v311.x) - v247), ((v247 - bitcast<f32>(v312.x)) + 0f)), 0f));
														let v315 = (v243 * max(max((bitcast<f32>(v311.y) - v248), ((v248 - bitcast<f32>(v312.y)) + 0f)), 0f));
														let v316 = (v245 * max(max((bitcast<f32>(v311.z) - v249), ((v249 - bitcast<f32>(v312.z)) + 0f)), 0f));
														let v317 = (((v314 * v314) + (v315 * v315)) + (v316 * v316));
														let v318 = (v310 <= v317);
														let v319 = select(v310, v317, v318);
														let v320 = select(v313, v306, v318);
														let v321 = select(v317, v310, v318);
														var v322 = f32();
														var v323 = true;
														if (!(v319 < v277)) {
															v322 = min(v319, v301);
															v323 = false;
														}
														var v324 = v322;
														var v325 = v300;
														if v323 {
															stack[v300 * 2u] = select(v306, v313, v318);
															stack[v300 * 2u + 1u] = bitcast<u32>(v319);
															v324 = v301;
															v325 = (v300 + 1u);
														}
														let v326 = (v321 < v277);
														let v327 = (v320 & 7u);
														if (!(v326 & (v327 == 0u))) {
															v294 = v324;
															v295 = v325;
															v296 = v326;
															v297 = v327;
															v298 = v320;
															v299 = v321;
															break;
														}
														else {
															v291 = v325;
															v292 = v324;
															v293 = v320;
															continue;
														}
													}
													v285 = v299;
													v286 = v298;
													v287 = v294;
													v288 = v295;
													v289 = v296;
													v290 = v297;
												}
												var v328 = f32();
												var v329 = true;
												if (!v289) {
													v328 = min(v285, v287);
													v329 = false;
												}
												var v330 = v273;
												var v331 = v274;
												var v332 = v275;
												var v333 = v276;
												var v334 = v277;
												var v335 = v278;
												var v336 = v328;
												if v329 {
													var v337 = v278;
													var v338 = v277;
													var v339 = v276;
													var v340 = v275;
													var v341 = v274;
													var v342 = v273;
													if (v290 != 0u) {
														let v343 = (v286 >> 3u);
														let v344 = drains_[v69];
														var v345 = 0u;
														var v346 = v277;
														var v347 = v276;
														var v348 = v275;
														var v349 = v274;
														var v350 = v273;
														var v351 = bool();
														var v352 = f32();
														var v353 = f32();
														var v354 = f32();
														var v355 = f32();
														loop {
															let v356 = v345;
															let v357 = v346;
															let v358 = v347;
															let v359 = v348;
															let v360 = v349;
															let v361 = v350;
															let v362 = v344.z + u32(i32(((v356 + v343) * 48u)) >> 4u);
															let v363 = pool_[v362];
															let v364 = (bitcast<f32>(v363.x) - v247);
															let v365 = (bitcast<f32>(v363.y) - v248);
															let v366 = (bitcast<f32>(v363.z) - v249);
															let v367 = pool_[v362 + 1u];
															let v368 = (bitcast<f32>(v367.x) - v247);
															let v369 = (bitcast<f32>(v367.y) - v248);
															let v370 = (bitcast<f32>(v367.z) - v249);
															let v371 = pool_[v362 + 2u];
															let v372 = (bitcast<f32>(v371.x) - v247);
															let v373 = (bitcast<f32>(v371.y) - v248);
															let v374 = (bitcast<f32>(v371.z) - v249);
															let v375 = (v242 * max(max(min(min(v364, v368), v372), (0f - max(max(v364, v368), v372))), 0f));
															let v376 = (v243 * max(max(min(min(v365, v369), v373), (0f - max(max(v365, v369), v373))), 0f));
															let v377 = (v245 * max(max(min(min(v366, v370), v374), (0f - max(max(v366, v370), v374))), 0f));
															var v378 = v361;
															var v379 = v360;
															var v380 = v359;
															var v381 = v358;
															var v382 = v357;
															if (!((((v375 * v375) + (v376 * v376)) + (v377 * v377)) >= v357)) {
																let v383 = (((v230 * v364) + (v233 * v365)) + (v237 * v366));
																let v384 = (((v231 * v364) + (v235 * v365)) + (v238 * v366));
																let v385 = (((v232 * v364) + (v236 * v365)) + (v240 * v366));
																let v386 = (((v230 * v368) + (v233 * v369)) + (v237 * v370));
																let v387 = (((v231 * v368) + (v235 * v369)) + (v238 * v370));
																let v388 = (((v232 * v368) + (v236 * v369)) + (v240 * v370));
																let v389 = (((v230 * v372) + (v233 * v373)) + (v237 * v374));
																let v390 = (((v231 * v372) + (v235 * v373)) + (v238 * v374));
																let v391 = (((v232 * v372) + (v236 * v373)) + (v240 * v374));
																let v392 = (v386 - v383);
																let v393 = (v387 - v384);
																let v394 = (v388 - v385);
																let v395 = (v389 - v386);
																let v396 = (v390 - v387);
																let v397 = (v391 - v388);
																let v398 = (v383 - v389);
																let v399 = (v384 - v390);
																let v400 = (v385 - v391);
																let v401 = ((v393 * v397) - (v394 * v396));
																let v402 = ((v394 * v395) - (v392 * v397));
																let v403 = ((v392 * v396) - (v393 * v395));
																let v404 = inverseSqrt((((v403 * v403) + ((v401 * v401) + (v402 * v402))) + 1e-30f));
																let v405 = (v401 * v404);
																let v406 = (v402 * v404);
																let v407 = (v403 * v404);
																let v408 = ((v385 * v407) + ((v383 * v405) + (v384 * v406)));
																let v409 = (-v408);
																var v410 = v357;
																var v411 = v358;
																var v412 = v359;
																var v413 = v360;
																var v414 = v361;
																if (!((v408 * v408) >= v357)) {
																	let v415 = ((((((v383 * v393) - (v384 * v392)) * v407) + ((((v384 * v394) - (v385 * v393)) * v405) + (((v385 * v392) - (v383 * v394)) * v406))) > 0f) & (((((v386 * v396) - (v387 * v395)) * v407) + ((((v387 * v397) - (v388 * v396)) * v405) + (((v388 * v395) - (v386 * v397)) * v406))) > 0f));
																	var v416 = f32();
																	var v417 = f32();
																	var v418 = f32();
																	var v419 = false;
																	var v420 = true;
																	if (!((((((v389 * v399) - (v390 * v398)) * v407) + ((((v390 * v400) - (v391 * v399)) * v405) + (((v391 * v398) - (v389 * v400)) * v406))) > 0f) & v415)) {
																		let v421 = min(max(((-((v385 * v394) + ((v383 * v392) + (v384 * v393)))) / ((v394 * v394) + ((v392 * v392) + (v393 * v393)))), 0f), 1f);
																		let v422 = (v383 + (v392 * v421));
																		let v423 = (v384 + (v393 * v421));
																		let v424 = (v385 + (v394 * v421));
																		let v425 = min(max(((-((v388 * v397) + ((v386 * v395) + (v387 * v396)))) / ((v397 * v397) + ((v395 * v395) + (v396 * v396)))), 0f), 1f);
																		let v426 = (v386 + (v395 * v425));
																		let v427 = (v387 + (v396 * v425));
																		let v428 = (v388 + (v397 * v425));
																		let v429 = (((v424 * v424) + ((v422 * v422) + (v423 * v423))) < ((v428 * v428) + ((v426 * v426) + (v427 * v427))));
																		let v430 = select(v426, v422, v429);
																		let v431 = select(v427, v423, v429);
																		let v432 = select(v428, v424, v429);
																		let v433 = min(max(((-((v391 * v400) + ((v389 * v398) + (v390 * v399)))) / ((v400 * v400) + ((v398 * v398) + (v399 * v399)))), 0f), 1f);
																		let v434 = (v389 + (v398 * v433));
																		let v435 = (v390 + (v399 * v433));
																		let v436 = (v391 + (v400 * v433));
																		let v437 = (((v432 * v432) + ((v430 * v430) + (v431 * v431))) < ((v436 * v436) + ((v434 * v434) + (v435 * v435))));
																		let v438 = select(v434, v430, v437);
																		let v439 = select(v435, v431, v437);
																		let v440 = select(v436, v432, v437);
																		v416 = (-v440);
																		v417 = (-v439);
																		v418 = (-v438);
																		v419 = (((v440 * v440) + ((v438 * v438) + (v439 * v439))) < v357);
																		v420 = false;
																	}
																	var v441 = v416;
																	var v442 = v417;
																	var v443 = v418;
																	var v444 = v419;
																	if v420 {
																		v441 = (v407 * v409);
																		v442 = (v406 * v409);
																		v443 = (v405 * v409);
																		v444 = true;
																	}
																	var v445 = v357;
																	var v446 = v358;
																	var v447 = v359;
																	var v448 = v360;
																	var v449 = v361;
																	if v444 {
																		let v450 = (((v443 * v443) + (v442 * v442)) + (v441 * v441));
																		let v451 = (v450 > 1e-24f);
																		v445 = v450;
																		v446 = select(v405, v443, v451);
																		v447 = select(v406, v442, v451);
																		v448 = select(v407, v441, v451);
																		v449 = true;
																	}
																	v410 = v445;
																	v411 = v446;
																	v412 = v447;
																	v413 = v448;
																	v414 = v449;
																}
																v378 = v414;
																v379 = v413;
																v380 = v412;
																v381 = v411;
																v382 = v410;
															}
															let v452 = (v356 + 1u);
															if (v452 == v290) {
																v351 = v378;
																v352 = v379;
																v353 = v380;
																v354 = v381;
																v355 = v382;
																break;
															}
															else {
																v345 = v452;
																v346 = v382;
																v347 = v381;
																v348 = v380;
																v349 = v379;
																v350 = v378;
																continue;
															}
														}
														v337 = true;
														v338 = v355;
														v339 = v354;
														v340 = v353;
														v341 = v352;
														v342 = v351;
													}
													v330 = v342;
													v331 = v341;
													v332 = v340;
													v333 = v339;
													v334 = v338;
													v335 = v337;
													v336 = v287;
												}
												var v453 = u32();
												var v454 = u32();
												var v455 = f32();
												var v456 = true;
												if (v288 != 0u) {
													let v457 = (v288 + 4294967295u);
													let v458 = stack[v457 * 2u];
													let v459 = stack[v457 * 2u + 1u];
													v453 = v457;
													v454 = v458;
													v455 = bitcast<f32>(v459);
													v456 = false;
												}
												if v456 {
													v266 = v330;
													v267 = v331;
													v268 = v332;
													v269 = v333;
													v270 = v334;
													v271 = v335;
													v272 = v336;
													break;
												}
												else {
													v256 = v330;
													v257 = v331;
													v258 = v332;
													v259 = v333;
													v260 = v334;
													v261 = v335;
													v262 = v455;
													v263 = v454;
													v264 = v336;
													v265 = v453;
													continue;
												}
											}
											let v460 = inverseSqrt((((v267 * v267) + ((v268 * v268) + (v269 * v269))) + 1e-30f));
											v225 = (v267 * v460);
											v226 = (v268 * v460);
											v227 = (v269 * v460);
											v228 = select(select(max(sqrt(v272), v119), v119, v271), sqrt(v270), v266);
										}
										var v461 = false;
										var v462 = 1u;
										var v463 = v113;
										var v464 = v113;
										if (!(v228 <= 0f)) {
											let v465 = (-v228);
											let v466 = ((((v88 * v227) + (v93 * v226)) + (v97 * v225)) * v465);
											let v467 = ((((v89 * v227) + (v94 * v226)) + (v98 * v225)) * v465);
											let v468 = ((((v91 * v227) + (v95 * v226)) + (v99 * v225)) * v465);
											var v469 = true;
											if (v228 < v41) {
												let v470 = (v29 + (v47 * v113));
												let v471 = (v30 + (v48 * v113));
												let v472 = (v31 + (v49 * v113));
												let v473 = sqrt(((v468 * v468) + ((v466 * v466) + (v467 * v467))));
												var v474 = false;
												if v50 {
													let v475 = max(max((v51 - v470), ((v470 - v54) + 0f)), 0f);
													let v476 = max(max((v52 - v471), ((v471 - v55) + 0f)), 0f);
													let v477 = max(max((v53 - v472), ((v472 - v56) + 0f)), 0f);
													let v478 = (v473 * v473);
													var v479 = false;
													if (!(((v477 * v477) + ((v475 * v475) + (v476 * v476))) >= v478)) {
														let v480 = collider_bvh_[v57];
														let v481 = collider_bvh_[v57 + 1u];
														let v482 = max(max((bitcast<f32>(v480.x) - v470), ((v470 - bitcast<f32>(v481.x)) + 0f)), 0f);
														let v483 = max(max((bitcast<f32>(v480.y) - v471), ((v471 - bitcast<f32>(v481.y)) + 0f)), 0f);
														let v484 = max(max((bitcast<f32>(v480.z) - v472), ((v472 - bitcast<f32>(v481.z)) + 0f)), 0f);
														var v485 = false;
														var v486 = (((v482 * v482) + (v483 * v483)) + (v484 * v484));
														var v487 = (v481.w | (v480.w << 3u));
														var v488 = 0u;
														var v489 = bool();
														loop {
															let v490 = v485;
															let v491 = v486;
															let v492 = v487;
															let v493 = v488;
															let v494 = (v491 < v478);
															let v495 = (v492 & 7u);
															var v496 = v492;
															var v497 = v493;
															var v498 = v494;
															var v499 = v495;
															if (v494 & (v495 == 0u)) {
																var v500 = v493;
																var v501 = v492;
																var v502 = u32();
																var v503 = bool();
																var v504 = u32();
																var v505 = u32();
																loop {
																	let v506 = v500;
																	let v507 = v501;
																	let v508 = v57 + (v507 >> 3u) * 2u;
																	let v509 = collider_bvh_[v508];
																	let v510 = collider_bvh_[v508 + 1u];
																	let v511 = (v510.w | (v509.w << 3u));
																	let v512 = max(max((bitcast<f32>(v509.x) - v470), ((v470 - bitcast<f32>(v510.x)) + 0f)), 0f);
																	let v513 = max(max((bitcast<f32>(v509.y) - v471), ((v471 - bitcast<f32>(v510.y)) + 0f)), 0f);
																	let v514 = max(max((bitcast<f32>(v509.z) - v472), ((v472 - bitcast<f32>(v510.z)) + 0f)), 0f);
																	let v515 = (((v512 * v512) + (v513 * v513)) + (v514 * v514));
																	let v516 = collider_bvh_[v508 + 2u];
																	let v517 = collider_bvh_[v508 + 3u];
																	let v518 = (v517.w | (v516.w << 3u));
																	let v519 = max(max((bitcast<f32>(v516.x) - v470), ((v470 - bitcast<f32>(v517.x)) + 0f)), 0f);
																	let v520 = max(max((bitcast<f32>(v516.y) - v471), ((v471 - bitcast<f32>(v517.y)) + 0f)), 0f);
																	let v521 = max(max((bitcast<f32>(v516.z) - v472), ((v472 - bitcast<f32>(v517.z)) + 0f)), 0f);
																	let v522 = (((v519 * v519) + (v520 * v520)) + (v521 * v521));
																	let v523 = (v515 <= v522);
																	let v524 = select(v515, v522, v523);
																	let v525 = select(v518, v511, v523);
																	let v526 = select(v522, v515, v523);
																	var v527 = v506;
																	if (v524 < v478) {
																		stack[v506 * 2u + 64u] = select(v511, v518, v523);
																		stack[v506 * 2u + 65u] = bitcast<u32>(v524);
																		v527 = (v506 + 1u);
																	}
																	let v528 = (v526 < v478);
																	let v529 = (v525 & 7u);
																	if (!(v528 & (v529 == 0u))) {
																		v502 = v527;
																		v503 = v528;
																		v504 = v529;
																		v505 = v525;
																		break;
																	}
																	else {
																		v500 = v527;
																		v501 = v525;
																		continue;
																	}
																}
																v496 = v505;
																v497 = v502;
																v498 = v503;
																v499 = v504;
															}
															var v530 = v490;
															if (v498 & (v499 != 0u)) {
																let v531 = v58 + (v496 >> 3u) * 25u;
																var v532 = 0u;
																var v533 = v490;
																var v534 = bool();
																loop {
																	let v535 = v532;
																	let v536 = v533;
																	let v537 = v531 + v535 * 25u;
																	let v538 = colliders_[v537 + 19u];
																	let v539 = colliders_[v537 + 20u];
																	let v540 = (v470 - bitcast<f32>(v538.w));
																	let v541 = (v471 - bitcast<f32>(v539.x));
																	let v542 = (v472 - bitcast<f32>(v539.y));
																	let v543 = colliders_[v537 + 17u];
																	let v544 = bitcast<f32>(v543.z);
																	let v545 = bitcast<f32>(v543.w);
																	let v546 = colliders_[v537 + 18u];
																	let v547 = bitcast<f32>(v546.x);
																	let v548 = (((v540 * v544) + (v541 * v545)) + (v542 * v547));
																	let v549 = bitcast<f32>(v546.y);
																	let v550 = bitcast<f32>(v546.z);
																	let v551 = bitcast<f32>(v546.w);
																	let v552 = (((v540 * v549) + (v541 * v550)) + (v542 * v551));
																	let v553 = bitcast<f32>(v538.x);
																	let v554 = bitcast<f32>(v538.y);
																	let v555 = bitcast<f32>(v538.z);
																	let v556 = (((v540 * v553) + (v541 * v554)) + (v542 * v555));
																	let v557 = colliders_[v537 + 2u];
																	var v558 = f32();
																	var v559 = f32();
																	var v560 = f32();
																	var v561 = f32();
																	var v562 = true;
																	if (v557.x != 5u) {
																		let v563 = colliders_[v537 + 2u];
																		let v564 = bitcast<f32>(v563.y);
																		let v565 = bitcast<f32>(v563.z);
																		let v566 = bitcast<f32>(v563.w);
																		var v567 = f32();
																		var v568 = f32();
																		var v569 = f32();
																		var v570 = f32();
																		var v571 = false;
																		var v572 = true;
																		if (i32(v557.x) >= i32(2u)) {
																			var v573 = f32();
																			var v574 = f32();
																			var v575 = f32();
																			var v576 = f32();
																			var v577 = false;
																			var v578 = true;
																			if (i32(v557.x) >= i32(3u)) {
																				var v579 = f32();
																				var v580 = f32();
																				var v581 = f32();
																				var v582 = f32();
																				var v583 = true;
																				if (v557.x == 3u) {
																					let v584 = (v552 - min(max(v552, (v564 - v565)), (v565 - v564)));
																					let v585 = sqrt(((v556 * v556) + ((v548 * v548) + (v584 * v584))));
																					let v586 = (v585 > 1e-12f);
																					let v587 = (1f / v585);
																					v579 = select(0f, (v556 * v587), v586);
																					v580 = select(1f, (v584 * v587), v586);
																					v581 = select(0f, (v548 * v587), v586);
																					v582 = (v585 - v564);
																					v583 = false;
																				}
																				v573 = v579;
																				v574 = v580;
																				v575 = v581;
																				v576 = v582;
																				v577 = v583;
																				v578 = false;
																			}
																			var v588 = v573;
																			var v589 = v574;
																			var v590 = v575;
																			var v591 = v576;
																			if v578 {
																				let v592 = sqrt(((v548 * v548) + (v556 * v556)));
																				var v593 = 1f;
																				var v594 = 0f;
																				if (v592 > 1e-12f) {
																					v593 = (v548 / v592);
																					v594 = (v556 / v592);
																				}
																				let v595 = select(1f, (-1f), (v552 < 0f));
																				let v596 = (abs(v592) - v564);
																				let v597 = (abs(v552) - v565);
																				let v598 = max(v596, 0f);
																				let v599 = max(v597, 0f);
																				let v600 = sqrt(((v598 * v598) + (v599 * v599)));
																				var v601 = f32();
																				var v602 = f32();
																				var v603 = f32();
																				var v604 = true;
																				if (!(v600 > 1e-12f)) {
																					var v605 = v595;
																					var v606 = 0f;
																					var v607 = v597;
																					if ((!(v597 >= v596)) | (!(v597 >= (-1e+30f)))) {
																						let v608 = (!(v596 >= (-1e+30f)));
																						v605 = 0f;
																						v606 = select(1f, 0f, v608);
																						v607 = select(v596, (-1e+30f), v608);
																					}
																					v601 = v605;
																					v602 = v606;
																					v603 = v607;
																					v604 = false;
																				}
																				var v609 = v603;
																				var v610 = v602;
																				var v611 = v601;
																				if v604 {
																					let v612 = (1f / v600);
																					v609 = v600;
																					v610 = (v598 * v612);
																					v611 = ((v595 * v599) * v612);
																				}
																				v588 = ((v594 * v610) + 0f);
																				v589 = ((v610 * 0f) + v611);
																				v590 = ((v593 * v610) + 0f);
																				v591 = v609;
																			}
																			v567 = v588;
																			v568 = v589;
																			v569 = v590;
																			v570 = v591;
																			v571 = v577;
																			v572 = false;
																		}
																		var v613 = v567;
																		var v614 = v568;
																		var v615 = v569;
																		var v616 = v570;
																		var v617 = false;
																		var v618 = v571;
																		if v572 {
																			var v619 = f32();
																			var v620 = f32();
																			var v621 = f32();
																			var v622 = f32();
																			var v623 = true;
																			if (i32(v557.x) >= i32(1u)) {
																				let v624 = select(1f, (-1f), (v548 < 0f));
																				let v625 = select(1f, (-1f), (v552 < 0f));
																				let v626 = select(1f, (-1f), (v556 < 0f));
																				let v627 = (abs(v548) - v564);
																				let v628 = (abs(v552) - v565);
																				let v629 = (abs(v556) - v566);
																				let v630 = max(v627, 0f);
																				let v631 = max(v628, 0f);
																				let v632 = max(v629, 0f);
																				let v633 = sqrt((((v630 * v630) + (v631 * v631)) + (v632 * v632)));
																				var v634 = f32();
																				var v635 = f32();
																				var v636 = f32();
																				var v637 = f32();
																				var v638 = true;
																				if (!(v633 > 1e-12f)) {
																					var v639 = 0f;
																					var v640 = v625;
																					var v641 = 0f;
																					var v642 = v628;
																					if select((!(v628 >= v629)), true, (!(v628 >= v627))) {
																						let v643 = (!(v627 >= v629));
																						v639 = select(0f, v626, v643);
																						v640 = 0f;
																						v641 = select(v624, 0f, v643);
																						v642 = select(v627, v629, v643);
																					}
																					v634 = v639;
																					v635 = v640;
																					v636 = v641;
																					v637 = v642;
																					v638 = false;
																				}
																				var v644 = v634;
																				var v645 = v635;
																				var v646 = v636;
																				var v647 = v637;
																				if v638 {
																					let v648 = (1f / v633);
																					v644 = ((v626 * v632) * v648);
																					v645 = ((v625 * v631) * v648);
																					v646 = ((v624 * v630) * v648);
																					v647 = v633;
																				}
																				v619 = v644;
																				v620 = v645;
																				v621 = v646;
																				v622 = v647;
																				v623 = false;
																			}
																			var v649 = false;
																			var v650 = v571;
																			if v623 {
																				v649 = true;
																				v650 = (v557.x != 0u);
																			}
																			v613 = v619;
																			v614 = v620;
																			v615 = v621;
																			v616 = v622;
																			v617 = v649;
																			v618 = v650;
																		}
																		var v651 = v613;
																		var v652 = v614;
																		var v653 = v615;
																		var v654 = v616;
																		var v655 = v617;
																		if v618 {
																			v651 = v566;
																			v652 = v565;
																			v653 = v564;
																			v654 = (((v548 * v564) + (v552 * v565)) + (v556 * v566));
																			v655 = false;
																		}
																		var v656 = v651;
																		var v657 = v652;
																		var v658 = v653;
																		var v659 = v654;
																		if v655 {
																			let v660 = sqrt((((v548 * v548) + (v552 * v552)) + (v556 * v556)));
																			let v661 = (v660 > 1e-12f);
																			let v662 = (1f / v660);
																			v656 = select(0f, (v556 * v662), v661);
																			v657 = select(1f, (v552 * v662), v661);
																			v658 = select(0f, (v548 * v662), v661);
																			v659 = (v660 - v564);
																		}
																		v558 = v656;
																		v559 = v657;
																		v560 = v658;
																		v561 = v659;
																		v562 = false;
																	}
																	var v663 = v558;
																	var v664 = v559;
																	var v665 = v560;
																	var v666 = v561;
																	if v562 {
																		let v667 = colliders_[v537 + 3u];
																		let v668 = bitcast<f32>(v667.x);
																		let v669 = bitcast<f32>(v667.y);
																		let v670 = bitcast<f32>(v667.z);
																		let v671 = bitcast<f32>(v667.w);
																		let v672 = colliders_[v537 + 4u];
																		let v673 = bitcast<f32>(v672.x);
																		let v674 = bitcast<f32>(v672.y);
																		let v675 = bitcast<f32>(v672.z);
																		let v676 = bitcast<f32>(v672.w);
																		let v677 = colliders_[v537 + 5u];
																		let v678 = bitcast<f32>(v677.x);
																		let v679 = colliders_[v537 + 7u];
																		let v680 = bitcast<f32>(v679.z);
																		let v681 = bitcast<f32>(v679.w);
																		let v682 = colliders_[v537 + 8u];
																		let v683 = bitcast<f32>(v682.x);
																		let v684 = colliders_[v537 + 6u];
																		let v685 = ((v556 * bitcast<f32>(v684.w)) + ((v552 * bitcast<f32>(v684.x)) + (v548 * bitcast<f32>(v677.y))));
																		let v686 = ((v556 * bitcast<f32>(v679.x)) + ((v552 * bitcast<f32>(v684.y)) + (v548 * bitcast<f32>(v677.z))));
																		let v687 = ((v556 * bitcast<f32>(v679.y)) + ((v552 * bitcast<f32>(v684.z)) + (v548 * bitcast<f32>(v677.w))));
																		let v688 = colliders_[v537];
																		let v689 = pool_[v688.x];
																		let v690 = pool_[v688.x + 1u];
																		let v691 = (v680 * max(max((bitcast<f32>(v689.x) - v685), ((v685 - bitcast<f32>(v690.x)) + 0f)), 0f));
																		let v692 = (v681 * max(max((bitcast<f32>(v689.y) - v686), ((v686 - bitcast<f32>(v690.y)) + 0f)), 0f));
																		let v693 = (v683 * max(max((bitcast<f32>(v689.z) - v687), ((v687 - bitcast<f32>(v690.z)) + 0f)), 0f));
																		var v694 = false;
																		var v695 = 0f;
																		var v696 = 0f;
																		var v697 = 0f;
																		var v698 = v478;
																		var v699 = false;
																		var v700 = (((v691 * v691) + (v692 * v692)) + (v693 * v693));
																		var v701 = (v690.w | (v689.w << 3u));
																		var v702 = 3e+38f;
																		var v703 = 0u;
																		var v704 = bool();
																		var v705 = f32();
																		var v706 = f32();
																		var v707 = f32();
																		var v708 = f32();
																		var v709 = bool();
																		var v710 = f32();
																		loop {
																			let v711 = v694;
																			let v712 = v695;
																			let v713 = v696;
																			let v714 = v697;
																			let v715 = v698;
																			let v716 = v699;
																			let v717 = v700;
																			let v718 = v701;
																			let v719 = v702;
																			let v720 = v703;
																			let v721 = (v717 < v715);
																			let v722 = (v718 & 7u);
																			var v723 = v717;
																			var v724 = v718;
																			var v725 = v719;
																			var v726 = v720;
																			var v727 = v721;
																			var v728 = v722;
																			if (v721 & (v722 == 0u)) {
																				var v729 = v720;
																				var v730 = v719;
																				var v731 = v718;
																				var v732 = f32();
																				var v733 = u32();
																				var v734 = bool();
																				var v735 = u32();
																				var v736 = u32();
																				var v737 = f32();
																				loop {
																					let v738 = v729;
																					let v739 = v730;
																					let v740 = v731;
																					let v741 = v688.x + (v740 >> 3u) * 2u;
																					let v742 = pool_[v741];
																					let v743 = pool_[v741 + 1u];
																					let v744 = (v743.w | (v742.w << 3u));
																					let v745 = (v680 * max(max((bitcast<f32>(v742.x) - v685), ((v685 - bitcast<f32>(v743.x)) + 0f)), 0f));
																					let v746 = (v681 * max(max((bitcast<f32>(v742.y) - v686), ((v686 - bitcast<f32>(v743.y)) + 0f)), 0f));
																					let v747 = (v683 * max(max((bitcast<f32>(v742.z) - v687), ((v687 - bitcast<f32>(v743.z)) + 0f)), 0f));
																					let v748 = (((v745 * v745) + (v746 * v746)) + (v747 * v747));
																					let v749 = pool_[v741 + 2u];
																					let v750 = pool_[v741 + 3u];
																					let v751 = (v750.w | (v749.w << 3u));
																					let v752 = (v680 * max(max((bitcast<f32>(v749.x) - v685), ((v685 - bitcast<f32>(v750.x)) + 0f)), 0f));
																					let v753 = (v681 * max(max((bitcast<f32>(v749.y) - v686), ((v686 - bitcast<f32>(v750.y)) + 0f)), 0f));
																					let v754 = (v683 * max(max((bitcast<f32>(v749.z) - v687), ((v687 - bitcast<f32>(v750.z)) + 0f)), 0f));
																					let v755 = (((v752 * v752) + (v753 * v753)) + (v754 * v754));
																					let v756 = (v748 <= v755);
																					let v757 = select(v748, v755, v756);
																					let v758 = select(v751, v744, v756);
																					let v759 = select(v755, v748, v756);
																					var v760 = f32();
																					var v761 = true;
																					if (!(v757 < v715)) {
																						v760 = min(v757, v739);
																						v761 = false;
																					}
																					var v762 = v760;
																					var v763 = v738;
																					if v761 {
																						stack[v738 * 2u] = select(v744, v751, v756);
																						stack[v738 * 2u + 1u] = bitcast<u32>(v757);
																						v762 = v739;
																						v763 = (v738 + 1u);
																					}
																					let v764 = (v759 < v715);
																					let v765 = (v758 & 7u);
																					if (!(v764 & (v765 == 0u))) {
																						v732 = v762;
																						v733 = v763;
																						v734 = v764;
																						v735 = v765;
																						v736 = v758;
																						v737 = v759;
																						break;
																					}
																					else {
																						v729 = v763;
																						v730 = v762;
																						v731 = v758;
																						continue;
																					}
																				}
																				v723 = v737;
																				v724 = v736;
																				v725 = v732;
																				v726 = v733;
																				v727 = v734;
																				v728 = v735;
																			}
																			var v766 = f32();
																			var v767 = true;
																			if (!v727) {
																				v766 = min(v723, v725);
																				v767 = false;
																			}
																			var v768 = v711;
																			var v769 = v712;
																			var v770 = v713;
																			var v771 = v714;
																			var v772 = v715;
																			var v773 = v716;
																			var v774 = v766;
																			if v767 {
																				var v775 = v716;
																				var v776 = v715;
																				var v777 = v714;
																				var v778 = v713;
																				var v779 = v712;
																				var v780 = v711;
																				if (v728 != 0u) {
																					let v781 = (v724 >> 3u);
																					let v782 = colliders_[v537];
																					var v783 = 0u;
																					var v784 = v715;
																					var v785 = v714;
																					var v786 = v713;
																					var v787 = v712;
																					var v788 = v711;
																					var v789 = bool();
																					var v790 = f32();
																					var v791 = f32();
																					var v792 = f32();
																					var v793 = f32();
																					loop {
																						let v794 = v783;
																						let v795 = v784;
																						let v796 = v785;
																						let v797 = v786;
																						let v798 = v787;
																						let v799 = v788;
																						let v800 = v782.z + u32(i32(((v794 + v781) * 48u)) >> 4u);
																						let v801 = pool_[v800];
																						let v802 = (bitcast<f32>(v801.x) - v685);
																						let v803 = (bitcast<f32>(v801.y) - v686);
																						let v804 = (bitcast<f32>(v801.z) - v687);
																						let v805 = pool_[v800 + 1u];
																						let v806 = (bitcast<f32>(v805.x) - v685);
																						let v807 = (bitcast<f32>(v805.y) - v686);
																						let v808 = (bitcast<f32>(v805.z) - v687);
																						let v809 = pool_[v800 + 2u];
																						let v810 = (bitcast<f32>(v809.x) - v685);
																						let v811 = (bitcast<f32>(v809.y) - v686);
																						let v812 = (bitcast<f32>(v809.z) - v687);
																						let v813 = (v680 * max(max(min(min(v802, v806), v810), (0f - max(max(v802, v806), v810))), 0f));
																						let v814 = (v681 * max(max(min(min(v803, v807), v811), (0f - max(max(v803, v807), v811))), 0f));
																						let v815 = (v683 * max(max(min(min(v804, v808), v812), (0f - max(max(v804, v808), v812))), 0f));
																						var v816 = v799;
																						var v817 = v798;
																						var v818 = v797;
																						var v819 = v796;
																						var v820 = v795;
																						if (!((((v813 * v813) + (v814 * v814)) + (v815 * v815)) >= v795)) {
																							let v821 = (((v668 * v802) + (v671 * v803)) + (v675 * v804));
																							let v822 = (((v669 * v802) + (v673 * v803)) + (v676 * v804));
																							let v823 = (((v670 * v802) + (v674 * v803)) + (v678 * v804));
																							let v824 = (((v668 * v806) + (v671 * v807)) + (v675 * v808));
																							let v825 = (((v669 * v806) + (v673 * v807)) + (v676 * v808));
																							let v826 = (((v670 * v806) + (v674 * v807)) + (v678 * v808));
																							let v827 = (((v668 * v810) + (v671 * v811)) + (v675 * v812));
																							let v828 = (((v669 * v810) + (v673 * v811)) + (v676 * v812));
																							let v829 = (((v670 * v810) + (v674 * v811)) + (v678 * v812));
																							let v830 = (v824 - v821);
																							let v831 = (v825 - v822);
																							let v832 = (v826 - v823);
																							let v833 = (v827 - v824);
																							let v834 = (v828 - v825);
																							let v835 = (v829 - v826);
																							let v836 = (v821 - v827);
																							let v837 = (v822 - v828);
																							let v838 = (v823 - v829);
																							let v839 = ((v831 * v835) - (v832 * v834));
																							let v840 = ((v832 * v833) - (v830 * v835));
																							let v841 = ((v830 * v834) - (v831 * v833));
																							let v842 = inverseSqrt((((v841 * v841) + ((v839 * v839) + (v840 * v840))) + 1e-30f));
																							let v843 = (v839 * v842);
																							let v844 = (v840 * v842);
																							let v845 = (v841 * v842);
																							let v846 = ((v823 * v845) + ((v821 * v843) + (v822 * v844)));
																							let v847 = (-v846);
																							var v848 = v795;
																							var v849 = v796;
																							var v850 = v797;
																							var v851 = v798;
																							var v852 = v799;
																							if (!((v846 * v846) >= v795)) {
																								let v853 = ((((((v821 * v831) - (v822 * v830)) * v845) + ((((v822 * v832) - (v823 * v831)) * v843) + (((v823 * v830) - (v821 * v832)) * v844))) > 0f) & (((((v824 * v834) - (v825 * v833)) * v845) + ((((v825 * v835) - (v826 * v834)) * v843) + (((v826 * v833) - (v824 * v835)) * v844))) > 0f));
																								var v854 = f32();
																								var v855 = f32();
																								var v856 = f32();
																								var v857 = false;
																								var v858 = true;
																								if (!((((((v827 * v837) - (v828 * v836)) * v845) + ((((v828 * v838) - (v829 * v837)) * v843) + (((v829 * v836) - (v827 * v838)) * v844))) > 0f) & v853)) {
																									let v859 = min(max(((-((v823 * v832) + ((v821 * v830) + (v822 * v831)))) / ((v832 * v832) + ((v830 * v830) + (v831 * v831)))), 0f), 1f);
																									let v860 = (v821 + (v830 * v859));
																									let v861 = (v822 + (v831 * v859));
																									let v862 = (v823 + (v832 * v859));
																									let v863 = min(max(((-((v826 * v835) + ((v824 * v833) + (v825 * v834)))) / ((v835 * v835) + ((v833 * v833) + (v834 * v834)))), 0f), 1f);
																									let v864 = (v824 + (v833 * v863));
																									let v865 = (v825 + (v834 * v863));
																									let v866 = (v826 + (v835 * v863));
																									let v867 = (((v862 * v862) + ((v860 * v860) + (v861 * v861))) < ((v866 * v866) + ((v864 * v864) + (v865 * v865))));
																									let v868 = select(v864, v860, v867);
																									let v869 = select(v865, v861, v867);
																									let v870 = select(v866, v862, v867);
																									let v871 = min(max(((-((v829 * v838) + ((v827 * v836) + (v828 * v837)))) / ((v838 * v838) + ((v836 * v836) + (v837 * v837)))), 0f), 1f);
																									let v872 = (v827 + (v836 * v871));
																									let v873 = (v828 + (v837 * v871));
																									let v874 = (v829 + (v838 * v871));
																									let v875 = (((v870 * v870) + ((v868 * v868) + (v869 * v869))) < ((v874 * v874) + ((v872 * v872) + (v873 * v873))));
																									let v876 = select(v872, v868, v875);
																									let v877 = select(v873, v869, v875);
																									let v878 = select(v874, v870, v875);
																									v854 = (-v878);
																									v855 = (-v877);
																									v856 = (-v876);
																									v857 = (((v878 * v878) + ((v876 * v876) + (v877 * v877))) < v795);
																									v858 = false;
																								}
																								var v879 = v854;
																								var v880 = v855;
																								var v881 = v856;
																								var v882 = v857;
																								if v858 {
																									v879 = (v845 * v847);
																									v880 = (v844 * v847);
																									v881 = (v843 * v847);
																									v882 = true;
																								}
																								var v883 = v795;
																								var v884 = v796;
																								var v885 = v797;
																								var v886 = v798;
																								var v887 = v799;
																								if v882 {
																									let v888 = (((v881 * v881) + (v880 * v880)) + (v879 * v879));
																									let v889 = (v888 > 1e-24f);
																									v883 = v888;
																									v884 = select(v843, v881, v889);
																									v885 = select(v844, v880, v889);
																									v886 = select(v845, v879, v889);
																									v887 = true;
																								}
																								v848 = v883;
																								v849 = v884;
																								v850 = v885;
																								v851 = v886;
																								v852 = v887;
																							}
																							v816 = v852;
																							v817 = v851;
																							v818 = v850;
																							v819 = v849;
																							v820 = v848;
																						}
																						let v890 = (v794 + 1u);
																						if (v890 == v728) {
																							v789 = v816;
																							v790 = v817;
																							v791 = v818;
																							v792 = v819;
																							v793 = v820;
																							break;
																						}
																						else {
																							v783 = v890;
																							v784 = v820;
																							v785 = v819;
																							v786 = v818;
																							v787 = v817;
																							v788 = v816;
																							continue;
																						}
																					}
																					v775 = true;
																					v776 = v793;
																					v777 = v792;
																					v778 = v791;
																					v779 = v790;
																					v780 = v789;
																				}
																				v768 = v780;
																				v769 = v779;
																				v770 = v778;
																				v771 = v777;
																				v772 = v776;
																				v773 = v775;
																				v774 = v725;
																			}
																			var v891 = u32();
																			var v892 = u32();
																			var v893 = f32();
																			var v894 = true;
																			if (v726 != 0u) {
																				let v895 = (v726 + 4294967295u);
																				let v896 = stack[v895 * 2u];
																				let v897 = stack[v895 * 2u + 1u];
																				v891 = v895;
																				v892 = v896;
																				v893 = bitcast<f32>(v897);
																				v894 = false;
																			}
																			if v894 {
																				v704 = v768;
																				v705 = v769;
																				v706 = v770;
																				v707 = v771;
																				v708 = v772;
																				v709 = v773;
																				v710 = v774;
																				break;
																			}
																			else {
																				v694 = v768;
																				v695 = v769;
																				v696 = v770;
																				v697 = v771;
																				v698 = v772;
																				v699 = v773;
																				v700 = v893;
																				v701 = v892;
																				v702 = v774;
																				v703 = v891;
																				continue;
																			}
																		}
																		let v898 = inverseSqrt((((v705 * v705) + ((v706 * v706) + (v707 * v707))) + 1e-30f));
																		v663 = (v705 * v898);
																		v664 = (v706 * v898);
																		v665 = (v707 * v898);
																		v666 = select(select(max(sqrt(v710), v473), v473, v709), sqrt(v708), v704);
																	}
																	var v899 = v536;
																	if (v666 < v473) {
																		let v900 = ((v468 * (((v547 * v665) + (v551 * v664)) + (v555 * v663))) + ((v466 * (((v544 * v665) + (v549 * v664)) + (v553 * v663))) + (v467 * (((v545 * v665) + (v550 * v664)) + (v554 * v663)))));
																		v899 = (v536 | ((v666 + v900) < v59));
																	}
																	let v901 = (v535 + 1u);
																	if (v901 == v499) {
																		v534 = v899;
																		break;
																	}
																	else {
																		v532 = v901;
																		v533 = v899;
																		continue;
																	}
																}
																v530 = v534;
															}
															var v902 = u32();
															var v903 = u32();
															var v904 = f32();
															var v905 = true;
															if (v497 != 0u) {
																let v906 = (v497 + 4294967295u);
																let v907 = stack[v906 * 2u + 64u];
																let v908 = stack[v906 * 2u + 65u];
																v902 = v906;
																v903 = v907;
																v904 = bitcast<f32>(v908);
																v905 = false;
															}
															if v905 {
																v489 = v530;
																break;
															}
															else {
																v485 = v530;
																v486 = v904;
																v487 = v903;
																v488 = v902;
																continue;
															}
														}
														v479 = v489;
													}
													v474 = v479;
												}
												v469 = v474;
											}
											var v909 = v113;
											var v910 = v113;
											var v911 = 1u;
											var v912 = false;
											if v469 {
												var v913 = v113;
												var v914 = 2u;
												var v915 = false;
												if (!select((v113 == 1f), true, ((v228 - v41) > v115))) {
													v913 = min((v113 + (max((v228 - v60), v60) / v104)), 1f);
													v914 = 0u;
													v915 = true;
												}
												v909 = v112;
												v910 = v913;
												v911 = v914;
												v912 = v915;
											}
											v461 = v912;
											v462 = v911;
											v463 = v910;
											v464 = v909;
										}
										var v916 = u32();
										var v917 = v462;
										var v918 = true;
										if v461 {
											let v919 = (v114 + 1u);
											v916 = v919;
											v917 = 2u;
											v918 = (v919 == 48u);
										}
										if v918 {
											v110 = v917;
											v111 = v464;
											break;
										}
										else {
											v107 = v464;
											v108 = v463;
											v109 = v916;
											continue;
										}
									}
									var v920 = v111;
									if (v110 == 2u) {
										var v921 = bool();
										var v922 = true;
										if v106 {
											let v923 = drains_[v69 + 2u];
											let v924 = bitcast<f32>(v923.y);
											let v925 = bitcast<f32>(v923.z);
											let v926 = bitcast<f32>(v923.w);
											var v927 = f32();
											var v928 = false;
											var v929 = true;
											if (i32(v105.x) >= i32(2u)) {
												var v930 = f32();
												var v931 = false;
												var v932 = true;
												if (i32(v105.x) >= i32(3u)) {
													var v933 = f32();
													var v934 = true;
													if (v105.x == 3u) {
														let v935 = (v96 - min(max(v96, (v924 - v925)), (v925 - v924)));
														v933 = (sqrt(((v100 * v100) + ((v92 * v92) + (v935 * v935)))) - v924);
														v934 = false;
													}
													v930 = v933;
													v931 = v934;
													v932 = false;
												}
												var v936 = v930;
												if v932 {
													let v937 = (abs(sqrt(((v92 * v92) + (v100 * v100)))) - v924);
													let v938 = (abs(v96) - v925);
													let v939 = max(v937, 0f);
													let v940 = max(v938, 0f);
													let v941 = sqrt(((v939 * v939) + (v940 * v940)));
													var v942 = v941;
													if (!(v941 > 1e-12f)) {
														v942 = select(v938, select((-1e+30f), v937, (v937 >= (-1e+30f))), ((!(v938 >= v937)) | (!(v938 >= (-1e+30f)))));
													}
													v936 = v942;
												}
												v927 = v936;
												v928 = v931;
												v929 = false;
											}
											var v943 = v927;
											var v944 = false;
											var v945 = v928;
											if v929 {
												var v946 = f32();
												var v947 = true;
												if (i32(v105.x) >= i32(1u)) {
													let v948 = (abs(v92) - v924);
													let v949 = (abs(v96) - v925);
													let v950 = (abs(v100) - v926);
													let v951 = max(v948, 0f);
													let v952 = max(v949, 0f);
													let v953 = max(v950, 0f);
													let v954 = sqrt((((v951 * v951) + (v952 * v952)) + (v953 * v953)));
													var v955 = v954;
													if (!(v954 > 1e-12f)) {
														v955 = select(v949, select(v950, v948, (v948 >= v950)), select((!(v949 >= v950)), true, (!(v949 >= v948))));
													}
													v946 = v955;
													v947 = false;
												}
												var v956 = false;
												var v957 = v928;
												if v947 {
													v956 = true;
													v957 = (v105.x != 0u);
												}
												v943 = v946;
												v944 = v956;
												v945 = v957;
											}
											var v958 = v943;
											var v959 = v944;
											if v945 {
												v958 = (((v92 * v924) + (v96 * v925)) + (v100 * v926));
												v959 = false;
											}
											var v960 = v958;
											if v959 {
												v960 = (sqrt((((v92 * v92) + (v96 * v96)) + (v100 * v100))) - v924);
											}
											v921 = (v960 <= 0f);
											v922 = false;
										}
										var v961 = v921;
										if v922 {
											let v962 = drains_[v69 + 5u];
											let v963 = drains_[v69 + 6u];
											let v964 = drains_[v69 + 7u];
											let v965 = (((v92 * bitcast<f32>(v962.y)) + (v96 * bitcast<f32>(v963.x))) + (v100 * bitcast<f32>(v963.w)));
											let v966 = (((v92 * bitcast<f32>(v962.z)) + (v96 * bitcast<f32>(v963.y))) + (v100 * bitcast<f32>(v964.x)));
											let v967 = (((v92 * bitcast<f32>(v962.w)) + (v96 * bitcast<f32>(v963.z))) + (v100 * bitcast<f32>(v964.y)));
											let v968 = drains_[v69];
											let v969 = pool_[v968.x + 1u];
											let v970 = bitcast<f32>(v969.x);
											let v971 = bitcast<f32>(v969.y);
											let v972 = bitcast<f32>(v969.z);
											let v973 = drains_[v69 + 8u];
											var v974 = false;
											if (v973.y != 0u) {
												let v975 = pool_[v968.x];
												let v976 = (bitcast<f32>(v975.z) - v967);
												let v977 = max(max(v976, (v967 - v972)), 0f);
												let v978 = (bitcast<f32>(v975.y) - v966);
												let v979 = max(max(v978, (v966 - v971)), 0f);
												let v980 = (bitcast<f32>(v975.x) - v965);
												let v981 = max(max(v980, (v965 - v970)), 0f);
												var v982 = false;
												if (!(((v977 * v977) + ((v979 * v979) + (v981 * v981))) > 0f)) {
													let v983 = drains_[v69 + 1u];
													var v984 = bool();
													var v985 = true;
													if (v983.z != 0u) {
														stack[0u] = 0u;
														var v986 = 1u;
														var v987 = 0f;
														var v988 = f32();
														loop {
															let v989 = v986;
															let v990 = v987;
															let v991 = (v989 + 4294967295u);
															let v992 = stack[v991];
															let v993 = v983.z + v992 * 2u;
															let v994 = pool_[v993];
															let v995 = (bitcast<f32>(v994.x) - v965);
															let v996 = (bitcast<f32>(v994.y) - v966);
															let v997 = (bitcast<f32>(v994.z) - v967);
															let v998 = (((v995 * v995) + (v996 * v996)) + (v997 * v997));
															var v999 = u32();
															var v1000 = f32();
															var v1001 = true;
															if (!(v998 > bitcast<f32>(v994.w))) {
																let v1002 = v968.x + v992 * 2u;
																let v1003 = pool_[v1002];
																let v1004 = pool_[v1002 + 1u];
																var v1005 = v991;
																if (v1004.w == 0u) {
																	stack[v991] = v1003.w;
																	stack[v989] = (v1003.w + 1u);
																	v1005 = (v989 + 1u);
																}
																let v1006 = (v1003.w * 3u);
																let v1007 = ((v1004.w + v1003.w) * 3u);
																var v1008 = v990;
																if (v1006 < v1007) {
																	let v1009 = drains_[v69];
																	var v1010 = v990;
																	var v1011 = v1006;
																	var v1012 = f32();
																	loop {
																		let v1013 = v1010;
																		let v1014 = v1011;
																		let v1015 = v1009.z + v1014;
																		let v1016 = pool_[v1015];
																		let v1017 = (bitcast<f32>(v1016.x) - v965);
																		let v1018 = (bitcast<f32>(v1016.y) - v966);
																		let v1019 = (bitcast<f32>(v1016.z) - v967);
																		let v1020 = inverseSqrt(((((v1017 * v1017) + (v1018 * v1018)) + (v1019 * v1019)) + 1e-30f));
																		let v1021 = (v1017 * v1020);
																		let v1022 = (v1018 * v1020);
																		let v1023 = (v1019 * v1020);
																		let v1024 = pool_[v1015 + 1u];
																		let v1025 = (bitcast<f32>(v1024.x) - v965);
																		let v1026 = (bitcast<f32>(v1024.y) - v966);
																		let v1027 = (bitcast<f32>(v1024.z) - v967);
																		let v1028 = inverseSqrt(((((v1025 * v1025) + (v1026 * v1026)) + (v1027 * v1027)) + 1e-30f));
																		let v1029 = (v1025 * v1028);
																		let v1030 = (v1026 * v1028);
																		let v1031 = (v1027 * v1028);
																		let v1032 = pool_[v1015 + 2u];
																		let v1033 = (bitcast<f32>(v1032.x) - v965);
																		let v1034 = (bitcast<f32>(v1032.y) - v966);
																		let v1035 = (bitcast<f32>(v1032.z) - v967);
																		let v1036 = inverseSqrt(((((v1033 * v1033) + (v1034 * v1034)) + (v1035 * v1035)) + 1e-30f));
																		let v1037 = (v1033 * v1036);
																		let v1038 = (v1034 * v1036);
																		let v1039 = (v1035 * v1036);
																		let v1040 = ((v1023 * ((v1029 * v1038) - (v1030 * v1037))) + ((v1021 * ((v1030 * v1039) - (v1031 * v1038))) + (v1022 * ((v1031 * v1037) - (v1029 * v1039)))));
																		let v1041 = (((v1023 * v1039) + ((v1021 * v1037) + (v1022 * v1038))) + ((((v1023 * v1031) + ((v1021 * v1029) + (v1022 * v1030))) + 1f) + ((v1031 * v1039) + ((v1029 * v1037) + (v1030 * v1038)))));
																		var v1042 = 0f;
																		if (!((v1040 == 0f) & (v1041 >= 0f))) {
																			v1042 = (atan2(v1040, v1041) * 2f);
																		}
																		let v1043 = (v1013 + v1042);
																		let v1044 = (v1014 + 3u);
																		if (v1044 >= v1007) {
																			v1012 = v1043;
																			break;
																		}
																		else {
																			v1010 = v1043;
																			v1011 = v1044;
																			continue;
																		}
																	}
																	v1008 = v1012;
																}
																v999 = v1005;
																v1000 = v1008;
																v1001 = false;
															}
															var v1045 = v1000;
															var v1046 = v999;
															if v1001 {
																let v1047 = pool_[v993 + 1u];
																let v1048 = inverseSqrt((v998 + 1e-30f));
																v1045 = (v990 + (((bitcast<f32>(v1047.z) * (v997 * v1048)) + ((bitcast<f32>(v1047.x) * (v995 * v1048)) + (bitcast<f32>(v1047.y) * (v996 * v1048)))) / v998));
																v1046 = v991;
															}
															if (v1046 == 0u) {
																v988 = v1045;
																break;
															}
															else {
																v986 = v1046;
																v987 = v1045;
																continue;
															}
														}
														v984 = (((v988 * 0.07957747f) * f32(i32(v973.y))) > 0.5f);
														v985 = false;
													}
													var v1049 = v984;
													if v985 {
														let v1050 = inverseSqrt(1.0927265f);
														let v1051 = (v1050 * 0.1373f);
														let v1052 = (v1050 * 0.2718f);
														let v1053 = (abs(v1052) < 0.7f);
														let v1054 = select(1f, 0f, v1053);
														let v1055 = select(0f, 1f, v1053);
														let v1056 = ((v1050 * v1055) - (v1052 * 0f));
														let v1057 = ((v1052 * v1054) - (v1051 * v1055));
														let v1058 = ((v1051 * 0f) - (v1050 * v1054));
														let v1059 = inverseSqrt((((v1058 * v1058) + ((v1056 * v1056) + (v1057 * v1057))) + 1e-30f));
														let v1060 = (v1059 * v1056);
														let v1061 = (v1059 * v1057);
														let v1062 = (v1059 * v1058);
														let v1063 = ((v1052 * v1061) - (v1050 * v1062));
														let v1064 = ((v1051 * v1062) - (v1052 * v1060));
														let v1065 = ((v1050 * v1060) - (v1051 * v1061));
														let v1066 = pool_[v968.x];
														let v1067 = pool_[v968.x + 1u];
														let v1068 = (v980 * 7.2833214f);
														let v1069 = (v976 * 3.6791756f);
														let v1070 = (v971 - v966);
														let v1071 = ((v970 - v965) * 7.2833214f);
														let v1072 = ((v972 - v967) * 3.6791756f);
														var v1073 = 0u;
														var v1074 = (max(max(min(v1068, v1071), min(v978, v1070)), max(min(v1069, v1072), 0f)) - (min(min(max(v1068, v1071), max(v978, v1070)), max(v1069, v1072)) * 1.0001f));
														var v1075 = ((v1066.w << 3u) | v1067.w);
														var v1076 = 0u;
														var v1077 = u32();
														loop {
															let v1078 = v1073;
															let v1079 = v1074;
															let v1080 = v1075;
															let v1081 = v1076;
															let v1082 = (v1079 < 1e-30f);
															let v1083 = (v1080 & 7u);
															var v1084 = v1080;
															var v1085 = v1081;
															var v1086 = v1082;
															var v1087 = v1083;
															if (v1082 & (v1083 == 0u)) {
																var v1088 = v1081;
																var v1089 = v1080;
																var v1090 = u32();
																var v1091 = bool();
																var v1092 = u32();
																var v1093 = u32();
																loop {
																	let v1094 = v1088;
																	let v1095 = v1089;
																	let v1096 = v968.x + (v1095 >> 3u) * 2u;
																	let v1097 = pool_[v1096];
																	let v1098 = pool_[v1096 + 1u];
																	let v1099 = (v1098.w | (v1097.w << 3u));
																	let v1100 = (bitcast<f32>(v1097.y) - v966);
																	let v1101 = ((bitcast<f32>(v1097.x) - v965) * 7.2833214f);
																	let v1102 = ((bitcast<f32>(v1097.z) - v967) * 3.6791756f);
																	let v1103 = (bitcast<f32>(v1098.y) - v966);
																	let v1104 = ((bitcast<f32>(v1098.x) - v965) * 7.2833214f);
																	let v1105 = ((bitcast<f32>(v1098.z) - v967) * 3.6791756f);
																	let v1106 = (max(max(min(v1101, v1104), min(v1100, v1103)), max(min(v1102, v1105), 0f)) - (min(min(max(v1101, v1104), max(v1100, v1103)), max(v1102, v1105)) * 1.0001f));
																	let v1107 = pool_[v1096 + 2u];
																	let v1108 = pool_[v1096 + 3u];
																	let v1109 = (v1108.w | (v1107.w << 3u));
																	let v1110 = (bitcast<f32>(v1107.y) - v966);
																	let v1111 = ((bitcast<f32>(v1107.x) - v965) * 7.2833214f);
																	let v1112 = ((bitcast<f32>(v1107.z) - v967) * 3.6791756f);
																	let v1113 = (bitcast<f32>(v1108.y) - v966);
																	let v1114 = ((bitcast<f32>(v1108.x) - v965) * 7.2833214f);
																	let v1115 = ((bitcast<f32>(v1108.z) - v967) * 3.6791756f);
																	let v1116 = (max(max(min(v1111, v1114), min(v1110, v1113)), max(min(v1112, v1115), 0f)) - (min(min(max(v1111, v1114), max(v1110, v1113)), max(v1112, v1115)) * 1.0001f));
																	let v1117 = (v1106 <= v1116);
																	let v1118 = select(v1106, v1116, v1117);
																	let v1119 = select(v1109, v1099, v1117);
																	let v1120 = select(v1116, v1106, v1117);
																	var v1121 = v1094;
																	if (v1118 < 1e-30f) {
																		stack[v1094 * 2u] = select(v1099, v1109, v1117);
																		stack[v1094 * 2u + 1u] = bitcast<u32>(v1118);
																		v1121 = (v1094 + 1u);
																	}
																	let v1122 = (v1120 < 1e-30f);
																	let v1123 = (v1119 & 7u);
																	if (!(v1122 & (v1123 == 0u))) {
																		v1090 = v1121;
																		v1091 = v1122;
																		v1092 = v1123;
																		v1093 = v1119;
																		break;
																	}
																	else {
																		v1088 = v1121;
																		v1089 = v1119;
																		continue;
																	}
																}
																v1084 = v1093;
																v1085 = v1090;
																v1086 = v1091;
																v1087 = v1092;
															}
															var v1124 = v1078;
															if (v1086 & (v1087 != 0u)) {
																let v1125 = (v1084 >> 3u);
																let v1126 = drains_[v69];
																var v1127 = 0u;
																var v1128 = v1078;
																var v1129 = u32();
																loop {
																	let v1130 = v1127;
																	let v1131 = v1128;
																	let v1132 = v1126.z + u32(i32(((v1130 + v1125) * 48u)) >> 4u);
																	let v1133 = pool_[v1132];
																	let v1134 = (bitcast<f32>(v1133.x) - v965);
																	let v1135 = (bitcast<f32>(v1133.y) - v966);
																	let v1136 = (bitcast<f32>(v1133.z) - v967);
																	let v1137 = (((v1060 * v1134) + (v1061 * v1135)) + (v1062 * v1136));
																	let v1138 = (((v1051 * v1134) + (v1050 * v1135)) + (v1052 * v1136));
																	let v1139 = (((v1063 * v1134) + (v1064 * v1135)) + (v1065 * v1136));
																	let v1140 = pool_[v1132 + 1u];
																	let v1141 = (bitcast<f32>(v1140.x) - v965);
																	let v1142 = (bitcast<f32>(v1140.y) - v966);
																	let v1143 = (bitcast<f32>(v1140.z) - v967);
																	let v1144 = (((v1060 * v1141) + (v1061 * v1142)) + (v1062 * v1143));
																	let v1145 = (((v1051 * v1141) + (v1050 * v1142)) + (v1052 * v1143));
																	let v1146 = (((v1063 * v1141) + (v1064 * v1142)) + (v1065 * v1143));
																	let v1147 = pool_[v1132 + 2u];
																	let v1148 = (bitcast<f32>(v1147.x) - v965);
																	let v1149 = (bitcast<f32>(v1147.y) - v966);
																	let v1150 = (bitcast<f32>(v1147.z) - v967);
																	let v1151 = (((v1060 * v1148) + (v1061 * v1149)) + (v1062 * v1150));
																	let v1152 = (((v1051 * v1148) + (v1050 * v1149)) + (v1052 * v1150));
																	let v1153 = (((v1063 * v1148) + (v1064 * v1149)) + (v1065 * v1150));
																	var v1154 = true;
																	if (!(v1137 > v1144)) {
																		v1154 = ((v1137 == v1144) & (v1139 > v1146));
																	}
																	let v1155 = (v1154 != ((select(v1139, v1146, v1154) * select(v1144, v1137, v1154)) > (select(v1137, v1144, v1154) * select(v1146, v1139, v1154))));
																	var v1156 = true;
																	if (!(v1144 > v1151)) {
																		v1156 = ((v1144 == v1151) & (v1146 > v1153));
																	}
																	var v1157 = v1131;
																	if (!(v1155 != (v1156 != ((select(v1146, v1153, v1156) * select(v1151, v1144, v1156)) > (select(v1144, v1151, v1156) * select(v1153, v1146, v1156)))))) {
																		var v1158 = true;
																		if (!(v1151 > v1137)) {
																			v1158 = ((v1151 == v1137) & (v1153 > v1139));
																		}
																		var v1159 = v1131;
																		if (!(v1155 != (v1158 != ((select(v1153, v1139, v1158) * select(v1137, v1151, v1158)) > (select(v1151, v1137, v1158) * select(v1139, v1153, v1158)))))) {
																			let v1160 = (v1144 - v1137);
																			let v1161 = (v1145 - v1138);
																			let v1162 = (v1146 - v1139);
																			let v1163 = (v1151 - v1137);
																			let v1164 = (v1152 - v1138);
																			let v1165 = (v1153 - v1139);
																			let v1166 = ((!(((v1139 * ((v1160 * v1164) - (v1161 * v1163))) + ((v1137 * ((v1161 * v1165) - (v1162 * v1164))) + (v1138 * ((v1162 * v1163) - (v1160 * v1165))))) > 0f)) != v1155);
																			v1159 = (select(0u, select(4294967295u, 1u, v1155), v1166) + v1131);
																		}
																		v1157 = v1159;
																	}
																	let v1167 = (v1130 + 1u);
																	if (v1167 == v1087) {
																		v1129 = v1157;
																		break;
																	}
																	else {
																		v1127 = v1167;
																		v1128 = v1157;
																		continue;
																	}
																}
																v1124 = v1129;
															}
															var v1168 = u32();
															var v1169 = u32();
															var v1170 = f32();
															var v1171 = true;
															if (v1085 != 0u) {
																let v1172 = (v1085 + 4294967295u);
																let v1173 = stack[v1172 * 2u];
																let v1174 = stack[v1172 * 2u + 1u];
																v1168 = v1172;
																v1169 = v1173;
																v1170 = bitcast<f32>(v1174);
																v1171 = false;
															}
															if v1171 {
																v1077 = v1124;
																break;
															}
															else {
																v1073 = v1124;
																v1074 = v1170;
																v1075 = v1169;
																v1076 = v1168;
																continue;
															}
														}
														v1049 = (i32((v1077 * v973.y)) > i32(0u));
													}
													v982 = v1049;
												}
												v974 = v982;
											}
											v961 = v974;
										}
										v920 = select(3e+38f, 1f, v961);
									}
									let v1175 = (v920 < v67);
									v71 = select(v66, v68, v1175);
									v72 = select(v67, v920, v1175);
								}
								let v1176 = (v68 + 1u);
								if (v1176 == v7) {
									v64 = v71;
									v65 = v72;
									break;
								}
								else {
									v61 = v71;
									v62 = v72;
									v63 = v1176;
									continue;
								}
							}
							v42 = (v64 << 4u);
							v43 = v65;
						}
						var v1177 = 1f;
						if (v43 <= 1f) {
							let v1178 = signature_[18u].z;
							let v1179 = v1178 * 4u + v38;
							let v1180 = v1179 + v42;
							atomicAdd(&counts_[v1180 + 1u], u32(1u));
							v1177 = v43;
						}
						v35 = v1177;
					}
					if (v8 != 0u) {
						let v1181 = signature_[17u].z;
						let v1182 = ((v34.w >> 24u) & 15u);
						let v1183 = (1u << v1182);
						let v1184 = (bitcast<f32>(signature_[0u].z) * 0.02f);
						let v1185 = (v1184 * 1e-06f);
						let v1186 = (v1184 * 2f);
						let v1187 = signature_[18u].z;
						let v1188 = v1187 * 4u + v1182;
						var v1189 = 0u;
						loop {
							let v1190 = v1189;
							let v1191 = v1181 + v1190 * 15u;
							let v1192 = sensors_[v1191 + 14u];
							if ((v1192.z & v1183) != 0u) {
								let v1193 = select(v1191 + 8u, v1191 + 11u, v9);
								let v1194 = sensors_[v1193 + 2u];
								let v1195 = sensors_[v1193 + 3u];
								let v1196 = (v29 - bitcast<f32>(v1194.w));
								let v1197 = (v30 - bitcast<f32>(v1195.x));
								let v1198 = (v31 - bitcast<f32>(v1195.y));
								let v1199 = sensors_[v1193];
								let v1200 = sensors_[v1193 + 1u];
								let v1201 = (((v1196 * bitcast<f32>(v1199.z)) + (v1197 * bitcast<f32>(v1199.w))) + (v1198 * bitcast<f32>(v1200.x)));
								let v1202 = (((v1196 * bitcast<f32>(v1200.y)) + (v1197 * bitcast<f32>(v1200.z))) + (v1198 * bitcast<f32>(v1200.w)));
								let v1203 = (((v1196 * bitcast<f32>(v1194.x)) + (v1197 * bitcast<f32>(v1194.y))) + (v1198 * bitcast<f32>(v1194.z)));
								let v1204 = sensors_[v1191 + 10u];
								let v1205 = sensors_[v1191 + 11u];
								let v1206 = (v18 - bitcast<f32>(v1204.w));
								let v1207 = (v19 - bitcast<f32>(v1205.x));
								let v1208 = (v20 - bitcast<f32>(v1205.y));
								let v1209 = sensors_[v1191 + 8u];
								let v1210 = sensors_[v1191 + 9u];
								let v1211 = (((v1206 * bitcast<f32>(v1209.z)) + (v1207 * bitcast<f32>(v1209.w))) + (v1208 * bitcast<f32>(v1210.x)));
								let v1212 = (((v1206 * bitcast<f32>(v1210.y)) + (v1207 * bitcast<f32>(v1210.z))) + (v1208 * bitcast<f32>(v1210.w)));
								let v1213 = (((v1206 * bitcast<f32>(v1204.x)) + (v1207 * bitcast<f32>(v1204.y))) + (v1208 * bitcast<f32>(v1204.z)));
								let v1214 = (v1211 - v1201);
								let v1215 = (v1212 - v1202);
								let v1216 = (v1213 - v1203);
								let v1217 = (v1185 + sqrt((((v1214 * v1214) + (v1215 * v1215)) + (v1216 * v1216))));
								let v1218 = sensors_[v1191 + 2u];
								let v1219 = (v1218.x == 5u);
								let v1220 = (!v1219);
								let v1221 = (v1201 - v1211);
								let v1222 = (v1202 - v1212);
								let v1223 = (v1203 - v1213);
								let v1224 = (v1201 * v1201);
								let v1225 = (v1203 * v1203);
								let v1226 = abs(sqrt((v1224 + v1225)));
								let v1227 = abs(v1202);
								let v1228 = abs(v1201);
								let v1229 = abs(v1203);
								let v1230 = sqrt(((v1224 + (v1202 * v1202)) + v1225));
								var v1231 = f32();
								var v1232 = 0f;
								var v1233 = 0u;
								var v1234 = bool();
								var v1235 = f32();
								loop {
									let v1236 = v1231;
									let v1237 = v1232;
									let v1238 = v1233;
									let v1239 = (v1217 * (1f - v1237));
									let v1240 = (v1201 + (v1214 * v1237));
									let v1241 = (v1202 + (v1215 * v1237));
									let v1242 = (v1203 + (v1216 * v1237));
									let v1243 = (v1186 + v1239);
									var v1244 = f32();
									var v1245 = f32();
									var v1246 = f32();
									var v1247 = f32();
									var v1248 = true;
									if v1220 {
										let v1249 = sensors_[v1191 + 2u];
										let v1250 = bitcast<f32>(v1249.y);
										let v1251 = bitcast<f32>(v1249.z);
										let v1252 = bitcast<f32>(v1249.w);
										var v1253 = f32();
										var v1254 = f32();
										var v1255 = f32();
										var v1256 = f32();
										var v1257 = false;
										var v1258 = true;
										if (i32(v1218.x) >= i32(2u)) {
											var v1259 = f32();
											var v1260 = f32();
											var v1261 = f32();
											var v1262 = f32();
											var v1263 = false;
											var v1264 = true;
											if (i32(v1218.x) >= i32(3u)) {
												var v1265 = f32();
												var v1266 = f32();
												var v1267 = f32();
												var v1268 = f32();
												var v1269 = true;
												if (v1218.x == 3u) {
													let v1270 = (v1241 - min(max(v1241, (v1250 - v1251)), (v1251 - v1250)));
													let v1271 = sqrt(((v1242 * v1242) + ((v1240 * v1240) + (v1270 * v1270))));
													let v1272 = (v1271 > 1e-12f);
													let v1273 = (1f / v1271);
													v1265 = select(0f, (v1242 * v1273), v1272);
													v1266 = select(1f, (v1270 * v1273), v1272);
													v1267 = select(0f, (v1240 * v1273), v1272);
													v1268 = (v1271 - v1250);
													v1269 = false;
												}
												v1259 = v1265;
												v1260 = v1266;
												v1261 = v1267;
												v1262 = v1268;
												v1263 = v1269;
												v1264 = false;
											}
											var v1274 = v1259;
											var v1275 = v1260;
											var v1276 = v1261;
											var v1277 = v1262;
											if v1264 {
												let v1278 = sqrt(((v1240 * v1240) + (v1242 * v1242)));
												var v1279 = 1f;
												var v1280 = 0f;
												if (v1278 > 1e-12f) {
													v1279 = (v1240 / v1278);
													v1280 = (v1242 / v1278);
												}
												let v1281 = select(1f, (-1f), (v1241 < 0f));
												let v1282 = (abs(v1278) - v1250);
												let v1283 = (abs(v1241) - v1251);
												let v1284 = max(v1282, 0f);
												let v1285 = max(v1283, 0f);
												let v1286 = sqrt(((v1284 * v1284) + (v1285 * v1285)));
												var v1287 = f32();
												var v1288 = f32();
												var v1289 = f32();
												var v1290 = true;
												if (!(v1286 > 1e-12f)) {
													var v1291 = v1281;
													var v1292 = 0f;
													var v1293 = v1283;
													if ((!(v1283 >= v1282)) | (!(v1283 >= (-1e+30f)))) {
														let v1294 = (!(v1282 >= (-1e+30f)));
														v1291 = 0f;
														v1292 = select(1f, 0f, v1294);
														v1293 = select(v1282, (-1e+30f), v1294);
													}
													v1287 = v1291;
													v1288 = v1292;
													v1289 = v1293;
													v1290 = false;
												}
												var v1295 = v1289;
												var v1296 = v1288;
												var v1297 = v1287;
												if v1290 {
													let v1298 = (1f / v1286);
													v1295 = v1286;
													v1296 = (v1284 * v1298);
													v1297 = ((v1281 * v1285) * v1298);
												}
												v1274 = ((v1280 * v1296) + 0f);
												v1275 = ((v1296 * 0f) + v1297);
												v1276 = ((v1279 * v1296) + 0f);
												v1277 = v1295;
											}
											v1253 = v1274;
											v1254 = v1275;
											v1255 = v1276;
											v1256 = v1277;
											v1257 = v1263;
											v1258 = false;
										}
										var v1299 = v1253;
										var v1300 = v1254;
										var v1301 = v1255;
										var v1302 = v1256;
										var v1303 = false;
										var v1304 = v1257;
										if v1258 {
											var v1305 = f32();
											var v1306 = f32();
											var v1307 = f32();
											var v1308 = f32();
											var v1309 = true;
											if (i32(v1218.x) >= i32(1u)) {
												let v1310 = select(1f, (-1f), (v1240 < 0f));
												let v1311 = select(1f, (-1f), (v1241 < 0f));
												let v1312 = select(1f, (-1f), (v1242 < 0f));
												let v1313 = (abs(v1240) - v1250);
												let v1314 = (abs(v1241) - v1251);
												let v1315 = (abs(v1242) - v1252);
												let v1316 = max(v1313, 0f);
												let v1317 = max(v1314, 0f);
												let v1318 = max(v1315, 0f);
												let v1319 = sqrt((((v1316 * v1316) + (v1317 * v1317)) + (v1318 * v1318)));
												var v1320 = f32();
												var v1321 = f32();
												var v1322 = f32();
												var v1323 = f32();
												var v1324 = true;
												if (!(v1319 > 1e-12f)) {
													var v1325 = 0f;
													var v1326 = v1311;
													var v1327 = 0f;
													var v1328 = v1314;
													if select((!(v1314 >= v1315)), true, (!(v1314 >= v1313))) {
														let v1329 = (!(v1313 >= v1315));
														v1325 = select(0f, v1312, v1329);
														v1326 = 0f;
														v1327 = select(v1310, 0f, v1329);
														v1328 = select(v1313, v1315, v1329);
													}
													v1320 = v1325;
													v1321 = v1326;
													v1322 = v1327;
													v1323 = v1328;
													v1324 = false;
												}
												var v1330 = v1320;
												var v1331 = v1321;
												var v1332 = v1322;
												var v1333 = v1323;
												if v1324 {
													let v1334 = (1f / v1319);
													v1330 = ((v1312 * v1318) * v1334);
													v1331 = ((v1311 * v1317) * v1334);
													v1332 = ((v1310 * v1316) * v1334);
													v1333 = v1319;
												}
												v1305 = v1330;
												v1306 = v1331;
												v1307 = v1332;
												v1308 = v1333;
												v1309 = false;
											}
											var v1335 = false;
											var v1336 = v1257;
											if v1309 {
												v1335 = true;
												v1336 = (v1218.x != 0u);
											}
											v1299 = v1305;
											v1300 = v1306;
											v1301 = v1307;
											v1302 = v1308;
											v1303 = v1335;
											v1304 = v1336;
										}
										var v1337 = v1299;
										var v1338 = v1300;
										var v1339 = v1301;
										var v1340 = v1302;
										var v1341 = v1303;
										if v1304 {
											v1337 = v1252;
											v1338 = v1251;
											v1339 = v1250;
											v1340 = (((v1240 * v1250) + (v1241 * v1251)) + (v1242 * v1252));
											v1341 = false;
										}
										var v1342 = v1337;
										var v1343 = v1338;
										var v1344 = v1339;
										var v1345 = v1340;
										if v1341 {
											let v1346 = sqrt(((v1242 * v1242) + ((v1240 * v1240) + (v1241 * v1241))));
											let v1347 = (v1346 > 1e-12f);
											let v1348 = (1f / v1346);
											v1342 = select(0f, (v1242 * v1348), v1347);
											v1343 = select(1f, (v1241 * v1348), v1347);
											v1344 = select(0f, (v1240 * v1348), v1347);
											v1345 = (v1346 - v1250);
										}
										v1244 = v1342;
										v1245 = v1343;
										v1246 = v1344;
										v1247 = v1345;
										v1248 = false;
									}
									var v1349 = v1244;
									var v1350 = v1245;
									var v1351 = v1246;
									var v1352 = v1247;
									if v1248 {
										let v1353 = sensors_[v1191 + 3u];
										let v1354 = bitcast<f32>(v1353.x);
										let v1355 = bitcast<f32>(v1353.y);
										let v1356 = bitcast<f32>(v1353.z);
										let v1357 = bitcast<f32>(v1353.w);
										let v1358 = sensors_[v1191 + 4u];
										let v1359 = bitcast<f32>(v1358.x);
										let v1360 = bitcast<f32>(v1358.y);
										let v1361 = bitcast<f32>(v1358.z);
										let v1362 = bitcast<f32>(v1358.w);
										let v1363 = sensors_[v1191 + 5u];
										let v1364 = bitcast<f32>(v1363.x);
										let v1365 = sensors_[v1191 + 7u];
										let v1366 = bitcast<f32>(v1365.z);
										let v1367 = bitcast<f32>(v1365.w);
										let v1368 = sensors_[v1191 + 8u];
										let v1369 = bitcast<f32>(v1368.x);
										let v1370 = sensors_[v1191 + 6u];
										let v1371 = ((v1242 * bitcast<f32>(v1370.w)) + ((v1241 * bitcast<f32>(v1370.x)) + (v1240 * bitcast<f32>(v1363.y))));
										let v1372 = ((v1242 * bitcast<f32>(v1365.x)) + ((v1241 * bitcast<f32>(v1370.y)) + (v1240 * bitcast<f32>(v1363.z))));
										let v1373 = ((v1242 * bitcast<f32>(v1365.y)) + ((v1241 * bitcast<f32>(v1370.z)) + (v1240 * bitcast<f32>(v1363.w))));
										let v1374 = sensors_[v1191];
										let v1375 = pool_[v1374.x];
										let v1376 = pool_[v1374.x + 1u];
										let v1377 = (v1366 * max(max((bitcast<f32>(v1375.x) - v1371), ((v1371 - bitcast<f32>(v1376.x)) + 0f)), 0f));
										let v1378 = (v1367 * max(max((bitcast<f32>(v1375.y) - v1372), ((v1372 - bitcast<f32>(v1376.y)) + 0f)), 0f));
										let v1379 = (v1369 * max(max((bitcast<f32>(v1375.z) - v1373), ((v1373 - bitcast<f32>(v1376.z)) + 0f)), 0f));
										var v1380 = false;
										var v1381 = 0f;
										var v1382 = 0f;
										var v1383 = 0f;
										var v1384 = (v1243 * v1243);
										var v1385 = false;
										var v1386 = (((v1377 * v1377) + (v1378 * v1378)) + (v1379 * v1379));
										var v1387 = (v1376.w | (v1375.w << 3u));
										var v1388 = 3e+38f;
										var v1389 = 0u;
										var v1390 = bool();
										var v1391 = f32();
										var v1392 = f32();
										var v1393 = f32();
										var v1394 = f32();
										var v1395 = bool();
										var v1396 = f32();
										loop {
											let v1397 = v1380;
											let v1398 = v1381;
											let v1399 = v1382;
											let v1400 = v1383;
											let v1401 = v1384;
											let v1402 = v1385;
											let v1403 = v1386;
											let v1404 = v1387;
											let v1405 = v1388;
											let v1406 = v1389;
											let v1407 = (v1403 < v1401);
											let v1408 = (v1404 & 7u);
											var v1409 = v1403;
											var v1410 = v1404;
											var v1411 = v1405;
											var v1412 = v1406;
											var v1413 = v1407;
											var v1414 = v1408;
											if (v1407 & (v1408 == 0u)) {
												var v1415 = v1406;
												var v1416 = v1405;
												var v1417 = v1404;
												var v1418 = f32();
												var v1419 = u32();
												var v1420 = bool();
												var v1421 = u32();
												var v1422 = u32();
												var v1423 = f32();
												loop {
													let v1424 = v1415;
													let v1425 = v1416;
													let v1426 = v1417;
													let v1427 = v1374.x + (v1426 >> 3u) * 2u;
													let v1428 = pool_[v1427];
													let v1429 = pool_[v1427 + 1u];
													let v1430 = (v1429.w | (v1428.w << 3u));
													let v1431 = (v1366 * max(max((bitcast<f32>(v1428.x) - v1371), ((v1371 - bitcast<f32>(v1429.x)) + 0f)), 0f));
													let v1432 = (v1367 * max(max((bitcast<f32>(v1428.y) - v1372), ((v1372 - bitcast<f32>(v1429.y)) + 0f)), 0f));
													let v1433 = (v1369 * max(max((bitcast<f32>(v1428.z) - v1373), ((v1373 - bitcast<f32>(v1429.z)) + 0f)), 0f));
													let v1434 = (((v1431 * v1431) + (v1432 * v1432)) + (v1433 * v1433));
													let v1435 = pool_[v1427 + 2u];
													let v1436 = pool_[v1427 + 3u];
													let v1437 = (v1436.w | (v1435.w << 3u));
													let v1438 = (v1366 * max(max((bitcast<f32>(v1435.x) - v1371), ((v1371 - bitcast<f32>(v1436.x)) + 0f)), 0f));
													let v1439 = (v1367 * max(max((bitcast<f32>(v1435.y) - v1372), ((v1372 - bitcast<f32>(v1436.y)) + 0f)), 0f));
													let v1440 = (v1369 * max(max((bitcast<f32>(v1435.z) - v1373), ((v1373 - bitcast<f32>(v1436.z)) + 0f)), 0f));
													let v1441 = (((v1438 * v1438) + (v1439 * v1439)) + (v1440 * v1440));
													let v1442 = (v1434 <= v1441);
													let v1443 = select(v1434, v1441, v1442);
													let v1444 = select(v1437, v1430, v1442);
													let v1445 = select(v1441, v1434, v1442);
													var v1446 = f32();
													var v1447 = true;
													if (!(v1443 < v1401)) {
														v1446 = min(v1443, v1425);
														v1447 = false;
													}
													var v1448 = v1446;
													var v1449 = v1424;
													if v1447 {
														stack[v1424 * 2u] = select(v1430, v1437, v1442);
														stack[v1424 * 2u + 1u] = bitcast<u32>(v1443);
														v1448 = v1425;
														v1449 = (v1424 + 1u);
													}
													let v1450 = (v1445 < v1401);
													let v1451 = (v1444 & 7u);
													if (!(v1450 & (v1451 == 0u))) {
														v1418 = v1448;
														v1419 = v1449;
														v1420 = v1450;
														v1421 = v1451;
														v1422 = v1444;
														v1423 = v1445;
														break;
													}
													else {
														v1415 = v1449;
														v1416 = v1448;
														v1417 = v1444;
														continue;
													}
												}
												v1409 = v1423;
												v1410 = v1422;
												v1411 = v1418;
												v1412 = v1419;
												v1413 = v1420;
												v1414 = v1421;
											}
											var v1452 = f32();
											var v1453 = true;
											if (!v1413) {
												v1452 = min(v1409, v1411);
												v1453 = false;
											}
											var v1454 = v1397;
											var v1455 = v1398;
											var v1456 = v1399;
											var v1457 = v1400;
											var v1458 = v1401;
											var v1459 = v1402;
											var v1460 = v1452;
											if v1453 {
												var v1461 = v1402;
												var v1462 = v1401;
												var v1463 = v1400;
												var v1464 = v1399;
												var v1465 = v1398;
												var v1466 = v1397;
												if (v1414 != 0u) {
													let v1467 = (v1410 >> 3u);
													let v1468 = sensors_[v1191];
													var v1469 = 0u;
													var v1470 = v1401;
													var v1471 = v1400;
													var v1472 = v1399;
													var v1473 = v1398;
													var v1474 = v1397;
													var v1475 = bool();
													var v1476 = f32();
													var v1477 = f32();
													var v1478 = f32();
													var v1479 = f32();
													loop {
														let v1480 = v1469;
														let v1481 = v1470;
														let v1482 = v1471;
														let v1483 = v1472;
														let v1484 = v1473;
														let v1485 = v1474;
														let v1486 = v1468.z + u32(i32(((v1480 + v1467) * 48u)) >> 4u);
														let v1487 = pool_[v1486];
														let v1488 = (bitcast<f32>(v1487.x) - v1371);
														let v1489 = (bitcast<f32>(v1487.y) - v1372);
														let v1490 = (bitcast<f32>(v1487.z) - v1373);
														let v1491 = pool_[v1486 + 1u];
														let v1492 = (bitcast<f32>(v1491.x) - v1371);
														let v1493 = (bitcast<f32>(v1491.y) - v1372);
														let v1494 = (bitcast<f32>(v1491.z) - v1373);
														let v1495 = pool_[v1486 + 2u];
														let v1496 = (bitcast<f32>(v1495.x) - v1371);
														let v1497 = (bitcast<f32>(v1495.y) - v1372);
														let v1498 = (bitcast<f32>(v1495.z) - v1373);
														let v1499 = (v1366 * max(max(min(min(v1488, v1492), v1496), (0f - max(max(v1488, v1492), v1496))), 0f));
														let v1500 = (v1367 * max(max(min(min(v1489, v1493), v1497), (0f - max(max(v1489, v1493), v1497))), 0f));
														let v1501 = (v1369 * max(max(min(min(v1490, v1494), v1498), (0f - max(max(v1490, v1494), v1498))), 0f));
														var v1502 = v1485;
														var v1503 = v1484;
														var v1504 = v1483;
														var v1505 = v1482;
														var v1506 = v1481;
														if (!((((v1499 * v1499) + (v1500 * v1500)) + (v1501 * v1501)) >= v1481)) {
															let v1507 = (((v1354 * v1488) + (v1357 * v1489)) + (v1361 * v1490));
															let v1508 = (((v1355 * v1488) + (v1359 * v1489)) + (v1362 * v1490));
															let v1509 = (((v1356 * v1488) + (v1360 * v1489)) + (v1364 * v1490));
															let v1510 = (((v1354 * v1492) + (v1357 * v1493)) + (v1361 * v1494));
															let v1511 = (((v1355 * v1492) + (v1359 * v1493)) + (v1362 * v1494));
															let v1512 = (((v1356 * v1492) + (v1360 * v1493)) + (v1364 * v1494));
															let v1513 = (((v1354 * v1496) + (v1357 * v1497)) + (v1361 * v1498));
															let v1514 = (((v1355 * v1496) + (v1359 * v1497)) + (v1362 * v1498));
															let v1515 = (((v1356 * v1496) + (v1360 * v1497)) + (v1364 * v1498));
															let v1516 = (v1510 - v1507);
															let v1517 = (v1511 - v1508);
															let v1518 = (v1512 - v1509);
															let v1519 = (v1513 - v1510);
															let v1520 = (v1514 - v1511);
															let v1521 = (v1515 - v1512);
															let v1522 = (v1507 - v1513);
															let v1523 = (v1508 - v1514);
															let v1524 = (v1509 - v1515);
															let v1525 = ((v1517 * v1521) - (v1518 * v1520));
															let v1526 = ((v1518 * v1519) - (v1516 * v1521));
															let v1527 = ((v1516 * v1520) - (v1517 * v1519));
															let v1528 = inverseSqrt((((v1527 * v1527) + ((v1525 * v1525) + (v1526 * v1526))) + 1e-30f));
															let v1529 = (v1525 * v1528);
															let v1530 = (v1526 * v1528);
															let v1531 = (v1527 * v1528);
															let v1532 = ((v1509 * v1531) + ((v1507 * v1529) + (v1508 * v1530)));
															let v1533 = (-v1532);
															var v1534 = v1481;
															var v1535 = v1482;
															var v1536 = v1483;
															var v1537 = v1484;
															var v1538 = v1485;
															if (!((v1532 * v1532) >= v1481)) {
																let v1539 = ((((((v1507 * v1517) - (v1508 * v1516)) * v1531) + ((((v1508 * v1518) - (v1509 * v1517)) * v1529) + (((v1509 * v1516) - (v1507 * v1518)) * v1530))) > 0f) & (((((v1510 * v1520) - (v1511 * v1519)) * v1531) + ((((v1511 * v1521) - (v1512 * v1520)) * v1529) + (((v1512 * v1519) - (v1510 * v1521)) * v1530))) > 0f));
																let v1540 = ((((((v1513 * v1523) - (v1514 * v1522)) * v1531) + ((((v1514 * v1524) - (v1515 * v1523)) * v1529) + (((v1515 * v1522) - (v1513 * v1524)) * v1530))) > 0f) & v1539);
																var v1541 = f32();
																var v1542 = f32();
																var v1543 = f32();
																var v1544 = false;
																var v1545 = true;
																if (!v1540) {
																	let v1546 = min(max(((-((v1509 * v1518) + ((v1507 * v1516) + (v1508 * v1517)))) / ((v1518 * v1518) + ((v1516 * v1516) + (v1517 * v1517)))), 0f), 1f);
																	let v1547 = (v1507 + (v1516 * v1546));
																	let v1548 = (v1508 + (v1517 * v1546));
																	let v1549 = (v1509 + (v1518 * v1546));
																	let v1550 = min(max(((-((v1512 * v1521) + ((v1510 * v1519) + (v1511 * v1520)))) / ((v1521 * v1521) + ((v1519 * v1519) + (v1520 * v1520)))), 0f), 1f);
																	let v1551 = (v1510 + (v1519 * v1550));
																	let v1552 = (v1511 + (v1520 * v1550));
																	let v1553 = (v1512 + (v1521 * v1550));
																	let v1554 = (((v1549 * v1549) + ((v1547 * v1547) + (v1548 * v1548))) < ((v1553 * v1553) + ((v1551 * v1551) + (v1552 * v1552))));
																	let v1555 = select(v1551, v1547, v1554);
																	let v1556 = select(v1552, v1548, v1554);
																	let v1557 = select(v1553, v1549, v1554);
																	let v1558 = min(max(((-((v1515 * v1524) + ((v1513 * v1522) + (v1514 * v1523)))) / ((v1524 * v1524) + ((v1522 * v1522) + (v1523 * v1523)))), 0f), 1f);
																	let v1559 = (v1513 + (v1522 * v1558));
																	let v1560 = (v1514 + (v1523 * v1558));
																	let v1561 = (v1515 + (v1524 * v1558));
																	let v1562 = (((v1557 * v1557) + ((v1555 * v1555) + (v1556 * v1556))) < ((v1561 * v1561) + ((v1559 * v1559) + (v1560 * v1560))));
																	let v1563 = select(v1559, v1555, v1562);
																	let v1564 = select(v1560, v1556, v1562);
																	let v1565 = select(v1561, v1557, v1562);
																	v1541 = (-v1565);
																	v1542 = (-v1564);
																	v1543 = (-v1563);
																	v1544 = (((v1565 * v1565) + ((v1563 * v1563) + (v1564 * v1564))) < v1481);
																	v1545 = false;
																}
																var v1566 = v1541;
																var v1567 = v1542;
																var v1568 = v1543;
																var v1569 = v1544;
																if v1545 {
																	v1566 = (v1531 * v1533);
																	v1567 = (v1530 * v1533);
																	v1568 = (v1529 * v1533);
																	v1569 = true;
																}
																var v1570 = v1481;
																var v1571 = v1482;
																var v1572 = v1483;
																var v1573 = v1484;
																var v1574 = v1485;
																if v1569 {
																	let v1575 = (((v1568 * v1568) + (v1567 * v1567)) + (v1566 * v1566));
																	let v1576 = (v1575 > 1e-24f);
																	v1570 = v1575;
																	v1571 = select(v1529, v1568, v1576);
																	v1572 = select(v1530, v1567, v1576);
																	v1573 = select(v1531, v1566, v1576);
																	v1574 = true;
																}
																v1534 = v1570;
																v1535 = v1571;
																v1536 = v1572;
																v1537 = v1573;
																v1538 = v1574;
															}
															v1502 = v1538;
															v1503 = v1537;
															v1504 = v1536;
															v1505 = v1535;
															v1506 = v1534;
														}
														let v1577 = (v1480 + 1u);
														if (v1577 == v1414) {
															v1475 = v1502;
															v1476 = v1503;
															v1477 = v1504;
															v1478 = v1505;
															v1479 = v1506;
															break;
														}
														else {
															v1469 = v1577;
															v1470 = v1506;
															v1471 = v1505;
															v1472 = v1504;
															v1473 = v1503;
															v1474 = v1502;
															continue;
														}
													}
													v1461 = true;
													v1462 = v1479;
													v1463 = v1478;
													v1464 = v1477;
													v1465 = v1476;
													v1466 = v1475;
												}
												v1454 = v1466;
												v1455 = v1465;
												v1456 = v1464;
												v1457 = v1463;
												v1458 = v1462;
												v1459 = v1461;
												v1460 = v1411;
											}
											var v1578 = u32();
											var v1579 = u32();
											var v1580 = f32();
											var v1581 = true;
											if (v1412 != 0u) {
												let v1582 = (v1412 + 4294967295u);
												let v1583 = stack[v1582 * 2u];
												let v1584 = stack[v1582 * 2u + 1u];
												v1578 = v1582;
												v1579 = v1583;
												v1580 = bitcast<f32>(v1584);
												v1581 = false;
											}
											if v1581 {
												v1390 = v1454;
												v1391 = v1455;
												v1392 = v1456;
												v1393 = v1457;
												v1394 = v1458;
												v1395 = v1459;
												v1396 = v1460;
												break;
											}
											else {
												v1380 = v1454;
												v1381 = v1455;
												v1382 = v1456;
												v1383 = v1457;
												v1384 = v1458;
												v1385 = v1459;
												v1386 = v1580;
												v1387 = v1579;
												v1388 = v1460;
												v1389 = v1578;
												continue;
											}
										}
										let v1585 = inverseSqrt((((v1391 * v1391) + ((v1392 * v1392) + (v1393 * v1393))) + 1e-30f));
										v1349 = (v1391 * v1585);
										v1350 = (v1392 * v1585);
										v1351 = (v1393 * v1585);
										v1352 = select(select(max(sqrt(v1396), v1243), v1243, v1395), sqrt(v1394), v1390);
									}
									var v1586 = f32();
									var v1587 = f32();
									var v1588 = bool();
									var v1589 = true;
									if (!(v1352 < v1184)) {
										let v1590 = select((((v1221 * v1351) + (v1222 * v1350)) + (v1223 * v1349)), v1217, v1219);
										var v1591 = 3e+38f;
										var v1592 = v1237;
										var v1593 = false;
										if (((!((v1352 - v1184) > v1239)) & (!(v1237 == 1f))) & (!(v1590 <= 0f))) {
											v1591 = v1236;
											v1592 = min((v1237 + (v1352 / v1590)), 1f);
											v1593 = true;
										}
										v1586 = v1591;
										v1587 = v1592;
										v1588 = v1593;
										v1589 = false;
									}
									var v1594 = v1588;
									var v1595 = v1587;
									var v1596 = v1586;
									if v1589 {
										var v1597 = 3e+38f;
										if (v1238 != 0u) {
											var v1598 = bool();
											var v1599 = true;
											if v1220 {
												let v1600 = sensors_[v1191 + 2u];
												let v1601 = bitcast<f32>(v1600.y);
												let v1602 = bitcast<f32>(v1600.z);
												let v1603 = bitcast<f32>(v1600.w);
												var v1604 = f32();
												var v1605 = false;
												var v1606 = true;
												if (i32(v1218.x) >= i32(2u)) {
													var v1607 = f32();
													var v1608 = false;
													var v1609 = true;
													if (i32(v1218.x) >= i32(3u)) {
														var v1610 = f32();
														var v1611 = true;
														if (v1218.x == 3u) {
															let v1612 = (v1202 - min(max(v1202, (v1601 - v1602)), (v1602 - v1601)));
															v1610 = (sqrt((v1225 + (v1224 + (v1612 * v1612)))) - v1601);
															v1611 = false;
														}
														v1607 = v1610;
														v1608 = v1611;
														v1609 = false;
													}
													var v1613 = v1607;
													if v1609 {
														let v1614 = (v1226 - v1601);
														let v1615 = (v1227 - v1602);
														let v1616 = max(v1614, 0f);
														let v1617 = max(v1615, 0f);
														let v1618 = sqrt(((v1616 * v1616) + (v1617 * v1617)));
														var v1619 = v1618;
														if (!(v1618 > 1e-12f)) {
															v1619 = select(v1615, select((-1e+30f), v1614, (v1614 >= (-1e+30f))), ((!(v1615 >= v1614)) | (!(v1615 >= (-1e+30f)))));
														}
														v1613 = v1619;
													}
													v1604 = v1613;
													v1605 = v1608;
													v1606 = false;
												}
												var v1620 = v1604;
												var v1621 = false;
												var v1622 = v1605;
												if v1606 {
													var v1623 = f32();
													var v1624 = true;
													if (i32(v1218.x) >= i32(1u)) {
														let v1625 = (v1228 - v1601);
														let v1626 = (v1227 - v1602);
														let v1627 = (v1229 - v1603);
														let v1628 = max(v1625, 0f);
														let v1629 = max(v1626, 0f);
														let v1630 = max(v1627, 0f);
														let v1631 = sqrt((((v1628 * v1628) + (v1629 * v1629)) + (v1630 * v1630)));
														var v1632 = v1631;
														if (!(v1631 > 1e-12f)) {
															v1632 = select(v1626, select(v1627, v1625, (v1625 >= v1627)), select((!(v1626 >= v1627)), true, (!(v1626 >= v1625))));
														}
														v1623 = v1632;
														v1624 = false;
													}
													var v1633 = false;
													var v1634 = v1605;
													if v1624 {
														v1633 = true;
														v1634 = (v1218.x != 0u);
													}
													v1620 = v1623;
													v1621 = v1633;
													v1622 = v1634;
												}
												var v1635 = v1620;
												var v1636 = v1621;
												if v1622 {
													v1635 = (((v1201 * v1601) + (v1202 * v1602)) + (v1203 * v1603));
													v1636 = false;
												}
												var v1637 = v1635;
												if v1636 {
													v1637 = (v1230 - v1601);
												}
												v1598 = (v1637 <= 0f);
												v1599 = false;
											}
											var v1638 = v1598;
											if v1599 {
												let v1639 = sensors_[v1191 + 5u];
												let v1640 = sensors_[v1191 + 6u];
												let v1641 = sensors_[v1191 + 7u];
												let v1642 = (((v1201 * bitcast<f32>(v1639.y)) + (v1202 * bitcast<f32>(v1640.x))) + (v1203 * bitcast<f32>(v1640.w)));
												let v1643 = (((v1201 * bitcast<f32>(v1639.z)) + (v1202 * bitcast<f32>(v1640.y))) + (v1203 * bitcast<f32>(v1641.x)));
												let v1644 = (((v1201 * bitcast<f32>(v1639.w)) + (v1202 * bitcast<f32>(v1640.z))) + (v1203 * bitcast<f32>(v1641.y)));
												let v1645 = sensors_[v1191];
												let v1646 = pool_[v1645.x + 1u];
												let v1647 = bitcast<f32>(v1646.x);
												let v1648 = bitcast<f32>(v1646.y);
												let v1649 = bitcast<f32>(v1646.z);
												let v1650 = sensors_[v1191 + 8u];
												var v1651 = false;
												if (v1650.y != 0u) {
													let v1652 = pool_[v1645.x];
													let v1653 = (bitcast<f32>(v1652.z) - v1644);
													let v1654 = max(max(v1653, (v1644 - v1649)), 0f);
													let v1655 = (bitcast<f32>(v1652.y) - v1643);
													let v1656 = max(max(v1655, (v1643 - v1648)), 0f);
													let v1657 = (bitcast<f32>(v1652.x) - v1642);
													let v1658 = max(max(v1657, (v1642 - v1647)), 0f);
													var v1659 = false;
													if (!(((v1654 * v1654) + ((v1656 * v1656) + (v1658 * v1658))) > 0f)) {
														let v1660 = sensors_[v1191 + 1u];
														var v1661 = bool();
														var v1662 = true;
														if (v1660.z != 0u) {
															stack[0u] = 0u;
															var v1663 = 1u;
															var v1664 = 0f;
															var v1665 = f32();
															loop {
																let v1666 = v1663;
																let v1667 = v1664;
																let v1668 = (v1666 + 4294967295u);
																let v1669 = stack[v1668];
																let v1670 = v1660.z + v1669 * 2u;
																let v1671 = pool_[v1670];
																let v1672 = (bitcast<f32>(v1671.x) - v1642);
																let v1673 = (bitcast<f32>(v1671.y) - v1643);
																let v1674 = (bitcast<f32>(v1671.z) - v1644);
																let v1675 = (((v1672 * v1672) + (v1673 * v1673)) + (v1674 * v1674));
																var v1676 = u32();
																var v1677 = f32();
																var v1678 = true;
																if (!(v1675 > bitcast<f32>(v1671.w))) {
																	let v1679 = v1645.x + v1669 * 2u;
																	let v1680 = pool_[v1679];
																	let v1681 = pool_[v1679 + 1u];
																	var v1682 = v1668;
																	if (v1681.w == 0u) {
																		stack[v1668] = v1680.w;
																		stack[v1666] = (v1680.w + 1u);
																		v1682 = (v1666 + 1u);
																	}
																	let v1683 = (v1680.w * 3u);
																	let v1684 = ((v1681.w + v1680.w) * 3u);
																	var v1685 = v1667;
																	if (v1683 < v1684) {
																		let v1686 = sensors_[v1191];
																		var v1687 = v1667;
																		var v1688 = v1683;
																		var v1689 = f32();
																		loop {
																			let v1690 = v1687;
																			let v1691 = v1688;
																			let v1692 = v1686.z + v1691;
																			let v1693 = pool_[v1692];
																			let v1694 = (bitcast<f32>(v1693.x) - v1642);
																			let v1695 = (bitcast<f32>(v1693.y) - v1643);
																			let v1696 = (bitcast<f32>(v1693.z) - v1644);
																			let v1697 = inverseSqrt(((((v1694 * v1694) + (v1695 * v1695)) + (v1696 * v1696)) + 1e-30f));
																			let v1698 = (v1694 * v1697);
																			let v1699 = (v1695 * v1697);
																			let v1700 = (v1696 * v1697);
																			let v1701 = pool_[v1692 + 1u];
																			let v1702 = (bitcast<f32>(v1701.x) - v1642);
																			let v1703 = (bitcast<f32>(v1701.y) - v1643);
																			let v1704 = (bitcast<f32>(v1701.z) - v1644);
																			let v1705 = inverseSqrt(((((v1702 * v1702) + (v1703 * v1703)) + (v1704 * v1704)) + 1e-30f));
																			let v1706 = (v1702 * v1705);
																			let v1707 = (v1703 * v1705);
																			let v1708 = (v1704 * v1705);
																			let v1709 = pool_[v1692 + 2u];
																			let v1710 = (bitcast<f32>(v1709.x) - v1642);
																			let v1711 = (bitcast<f32>(v1709.y) - v1643);
																			let v1712 = (bitcast<f32>(v1709.z) - v1644);
																			let v1713 = inverseSqrt(((((v1710 * v1710) + (v1711 * v1711)) + (v1712 * v1712)) + 1e-30f));
																			let v1714 = (v1710 * v1713);
																			let v1715 = (v1711 * v1713);
																			let v1716 = (v1712 * v1713);
																			let v1717 = ((v1700 * ((v1706 * v1715) - (v1707 * v1714))) + ((v1698 * ((v1707 * v1716) - (v1708 * v1715))) + (v1699 * ((v1708 * v1714) - (v1706 * v1716)))));
																			let v1718 = (((v1700 * v1716) + ((v1698 * v1714) + (v1699 * v1715))) + ((((v1700 * v1708) + ((v1698 * v1706) + (v1699 * v1707))) + 1f) + ((v1708 * v1716) + ((v1706 * v1714) + (v1707 * v1715)))));
																			var v1719 = 0f;
																			if (!((v1717 == 0f) & (v1718 >= 0f))) {
																				v1719 = (atan2(v1717, v1718) * 2f);
																			}
																			let v1720 = (v1690 + v1719);
																			let v1721 = (v1691 + 3u);
																			if (v1721 >= v1684) {
																				v1689 = v1720;
																				break;
																			}
																			else {
																				v1687 = v1720;
																				v1688 = v1721;
																				continue;
																			}
																		}
																		v1685 = v1689;
																	}
																	v1676 = v1682;
																	v1677 = v1685;
																	v1678 = false;
																}
																var v1722 = v1677;
																var v1723 = v1676;
																if v1678 {
																	let v1724 = pool_[v1670 + 1u];
																	let v1725 = inverseSqrt((v1675 + 1e-30f));
																	v1722 = (v1667 + (((bitcast<f32>(v1724.z) * (v1674 * v1725)) + ((bitcast<f32>(v1724.x) * (v1672 * v1725)) + (bitcast<f32>(v1724.y) * (v1673 * v1725)))) / v1675));
																	v1723 = v1668;
																}
																if (v1723 == 0u) {
																	v1665 = v1722;
																	break;
																}
																else {
																	v1663 = v1723;
																	v1664 = v1722;
																	continue;
																}
															}
															v1661 = (((v1665 * 0.07957747f) * f32(i32(v1650.y))) > 0.5f);
															v1662 = false;
														}
														var v1726 = v1661;
														if v1662 {
															let v1727 = inverseSqrt(1.0927265f);
															let v1728 = (v1727 * 0.1373f);
															let v1729 = (v1727 * 0.2718f);
															let v1730 = (abs(v1729) < 0.7f);
															let v1731 = select(1f, 0f, v1730);
															let v1732 = select(0f, 1f, v1730);
															let v1733 = ((v1727 * v1732) - (v1729 * 0f));
															let v1734 = ((v1729 * v1731) - (v1728 * v1732));
															let v1735 = ((v1728 * 0f) - (v1727 * v1731));
															let v1736 = inverseSqrt((((v1735 * v1735) + ((v1733 * v1733) + (v1734 * v1734))) + 1e-30f));
															let v1737 = (v1736 * v1733);
															let v1738 = (v1736 * v1734);
															let v1739 = (v1736 * v1735);
															let v1740 = ((v1729 * v1738) - (v1727 * v1739));
															let v1741 = ((v1728 * v1739) - (v1729 * v1737));
															let v1742 = ((v1727 * v1737) - (v1728 * v1738));
															let v1743 = pool_[v1645.x];
															let v1744 = pool_[v1645.x + 1u];
															let v1745 = (v1657 * 7.2833214f);
															let v1746 = (v1653 * 3.6791756f);
															let v1747 = (v1648 - v1643);
															let v1748 = ((v1647 - v1642) * 7.2833214f);
															let v1749 = ((v1649 - v1644) * 3.6791756f);
															var v1750 = 0u;
															var v1751 = (max(max(min(v1745, v1748), min(v1655, v1747)), max(min(v1746, v1749), 0f)) - (min(min(max(v1745, v1748), max(v1655, v1747)), max(v1746, v1749)) * 1.0001f));
															var v1752 = ((v1743.w << 3u) | v1744.w);
															var v1753 = 0u;
															var v1754 = u32();
															loop {
																let v1755 = v1750;
																let v1756 = v1751;
																let v1757 = v1752;
																let v1758 = v1753;
																let v1759 = (v1756 < 1e-30f);
																let v1760 = (v1757 & 7u);
																var v1761 = v1757;
																var v1762 = v1758;
																var v1763 = v1759;
																var v1764 = v1760;
																if (v1759 & (v1760 == 0u)) {
																	var v1765 = v1758;
																	var v1766 = v1757;
																	var v1767 = u32();
																	var v1768 = bool();
																	var v1769 = u32();
																	var v1770 = u32();
																	loop {
																		let v1771 = v1765;
																		let v1772 = v1766;
																		let v1773 = v1645.x + (v1772 >> 3u) * 2u;
																		let v1774 = pool_[v1773];
																		let v1775 = pool_[v1773 + 1u];
																		let v1776 = (v1775.w | (v1774.w << 3u));
																		let v1777 = (bitcast<f32>(v1774.y) - v1643);
																		let v1778 = ((bitcast<f32>(v1774.x) - v1642) * 7.2833214f);
																		let v1779 = ((bitcast<f32>(v1774.z) - v1644) * 3.6791756f);
																		let v1780 = (bitcast<f32>(v1775.y) - v1643);
																		let v1781 = ((bitcast<f32>(v1775.x) - v1642) * 7.2833214f);
																		let v1782 = ((bitcast<f32>(v1775.z) - v1644) * 3.6791756f);
																		let v1783 = (max(max(min(v1778, v1781), min(v1777, v1780)), max(min(v1779, v1782), 0f)) - (min(min(max(v1778, v1781), max(v1777, v1780)), max(v1779, v1782)) * 1.0001f));
																		let v1784 = pool_[v1773 + 2u];
																		let v1785 = pool_[v1773 + 3u];
																		let v1786 = (v1785.w | (v1784.w << 3u));
																		let v1787 = (bitcast<f32>(v1784.y) - v1643);
																		let v1788 = ((bitcast<f32>(v1784.x) - v1642) * 7.2833214f);
																		let v1789 = ((bitcast<f32>(v1784.z) - v1644) * 3.6791756f);
																		let v1790 = (bitcast<f32>(v1785.y) - v1643);
																		let v1791 = ((bitcast<f32>(v1785.x) - v1642) * 7.2833214f);
																		let v1792 = ((bitcast<f32>(v1785.z) - v1644) * 3.6791756f);
																		let v1793 = (max(max(min(v1788, v1791), min(v1787, v1790)), max(min(v1789, v1792), 0f)) - (min(min(max(v1788, v1791), max(v1787, v1790)), max(v1789, v1792)) * 1.0001f));
																		let v1794 = (v1783 <= v1793);
																		let v1795 = select(v1783, v1793, v1794);
																		let v1796 = select(v1786, v1776, v1794);
																		let v1797 = select(v1793, v1783, v1794);
																		var v1798 = v1771;
																		if (v1795 < 1e-30f) {
																			stack[v1771 * 2u] = select(v1776, v1786, v1794);
																			stack[v1771 * 2u + 1u] = bitcast<u32>(v1795);
																			v1798 = (v1771 + 1u);
																		}
																		let v1799 = (v1797 < 1e-30f);
																		let v1800 = (v1796 & 7u);
																		if (!(v1799 & (v1800 == 0u))) {
																			v1767 = v1798;
																			v1768 = v1799;
																			v1769 = v1800;
																			v1770 = v1796;
																			break;
																		}
																		else {
																			v1765 = v1798;
																			v1766 = v1796;
																			continue;
																		}
																	}
																	v1761 = v1770;
																	v1762 = v1767;
																	v1763 = v1768;
																	v1764 = v1769;
																}
																var v1801 = v1755;
																if (v1763 & (v1764 != 0u)) {
																	let v1802 = (v1761 >> 3u);
																	let v1803 = sensors_[v1191];
																	var v1804 = 0u;
																	var v1805 = v1755;
																	var v1806 = u32();
																	loop {
																		let v1807 = v1804;
																		let v1808 = v1805;
																		let v1809 = v1803.z + u32(i32(((v1807 + v1802) * 48u)) >> 4u);
																		let v1810 = pool_[v1809];
																		let v1811 = (bitcast<f32>(v1810.x) - v1642);
																		let v1812 = (bitcast<f32>(v1810.y) - v1643);
																		let v1813 = (bitcast<f32>(v1810.z) - v1644);
																		let v1814 = (((v1737 * v1811) + (v1738 * v1812)) + (v1739 * v1813));
																		let v1815 = (((v1728 * v1811) + (v1727 * v1812)) + (v1729 * v1813));
																		let v1816 = (((v1740 * v1811) + (v1741 * v1812)) + (v1742 * v1813));
																		let v1817 = pool_[v1809 + 1u];
																		let v1818 = (bitcast<f32>(v1817.x) - v1642);
																		let v1819 = (bitcast<f32>(v1817.y) - v1643);
																		let v1820 = (bitcast<f32>(v1817.z) - v1644);
																		let v1821 = (((v1737 * v1818) + (v1738 * v1819)) + (v1739 * v1820));
																		let v1822 = (((v1728 * v1818) + (v1727 * v1819)) + (v1729 * v1820));
																		let v1823 = (((v1740 * v1818) + (v1741 * v1819)) + (v1742 * v1820));
																		let v1824 = pool_[v1809 + 2u];
																		let v1825 = (bitcast<f32>(v1824.x) - v1642);
																		let v1826 = (bitcast<f32>(v1824.y) - v1643);
																		let v1827 = (bitcast<f32>(v1824.z) - v1644);
																		let v1828 = (((v1737 * v1825) + (v1738 * v1826)) + (v1739 * v1827));
																		let v1829 = (((v1728 * v1825) + (v1727 * v1826)) + (v1729 * v1827));
																		let v1830 = (((v1740 * v1825) + (v1741 * v1826)) + (v1742 * v1827));
																		var v1831 = true;
																		if (!(v1814 > v1821)) {
																			v1831 = ((v1814 == v1821) & (v1816 > v1823));
																		}
																		let v1832 = (v1831 != ((select(v1816, v1823, v1831) * select(v1821, v1814, v1831)) > (select(v1814, v1821, v1831) * select(v1823, v1816, v1831))));
																		var v1833 = true;
																		if (!(v1821 > v1828)) {
																			v1833 = ((v1821 == v1828) & (v1823 > v1830));
																		}
																		var v1834 = v1808;
																		if (!(v1832 != (v1833 != ((select(v1823, v1830, v1833) * select(v1828, v1821, v1833)) > (select(v1821, v1828, v1833) * select(v1830, v1823, v1833)))))) {
																			var v1835 = true;
																			if (!(v1828 > v1814)) {
																				v1835 = ((v1828 == v1814) & (v1830 > v1816));
																			}
																			var v1836 = v1808;
																			if (!(v1832 != (v1835 != ((select(v1830, v1816, v1835) * select(v1814, v1828, v1835)) > (select(v1828, v1814, v1835) * select(v1816, v1830, v1835)))))) {
																				let v1837 = (v1821 - v1814);
																				let v1838 = (v1822 - v1815);
																				let v1839 = (v1823 - v1816);
																				let v1840 = (v1828 - v1814);
																				let v1841 = (v1829 - v1815);
																				let v1842 = (v1830 - v1816);
																				let v1843 = ((!(((v1816 * ((v1837 * v1841) - (v1838 * v1840))) + ((v1814 * ((v1838 * v1842) - (v1839 * v1841))) + (v1815 * ((v1839 * v1840) - (v1837 * v1842))))) > 0f)) != v1832);
																				v1836 = (select(0u, select(4294967295u, 1u, v1832), v1843) + v1808);
																			}
																			v1834 = v1836;
																		}
																		let v1844 = (v1807 + 1u);
																		if (v1844 == v1764) {
																			v1806 = v1834;
																			break;
																		}
																		else {
																			v1804 = v1844;
																			v1805 = v1834;
																			continue;
																		}
																	}
																	v1801 = v1806;
																}
																var v1845 = u32();
																var v1846 = u32();
																var v1847 = f32();
																var v1848 = true;
																if (v1762 != 0u) {
																	let v1849 = (v1762 + 4294967295u);
																	let v1850 = stack[v1849 * 2u];
																	let v1851 = stack[v1849 * 2u + 1u];
																	v1845 = v1849;
																	v1846 = v1850;
																	v1847 = bitcast<f32>(v1851);
																	v1848 = false;
																}
																if v1848 {
																	v1754 = v1801;
																	break;
																}
																else {
																	v1750 = v1801;
																	v1751 = v1847;
																	v1752 = v1846;
																	v1753 = v1845;
																	continue;
																}
															}
															v1726 = (i32((v1754 * v1650.y)) > i32(0u));
														}
														v1659 = v1726;
													}
													v1651 = v1659;
												}
												v1638 = v1651;
											}
											v1597 = select(v1237, 3e+38f, v1638);
										}
										v1594 = false;
										v1595 = v1237;
										v1596 = v1597;
									}
									let v1852 = (v1238 + 1u);
									if (!(v1594 & (v1852 != 384u))) {
										v1234 = v1594;
										v1235 = v1596;
										break;
									}
									else {
										v1231 = v1596;
										v1232 = v1595;
										v1233 = v1852;
										continue;
									}
								}
								var v1853 = v1235;
								if v1234 {
									var v1854 = bool();
									var v1855 = false;
									var v1856 = true;
									if v1220 {
										let v1857 = sensors_[v1191 + 2u];
										let v1858 = bitcast<f32>(v1857.y);
										let v1859 = bitcast<f32>(v1857.z);
										let v1860 = bitcast<f32>(v1857.w);
										var v1861 = f32();
										var v1862 = false;
										var v1863 = true;
										if (i32(v1218.x) >= i32(2u)) {
											var v1864 = f32();
											var v1865 = false;
											var v1866 = true;
											if (i32(v1218.x) >= i32(3u)) {
												var v1867 = f32();
												var v1868 = true;
												if (v1218.x == 3u) {
													let v1869 = (v1212 - min(max(v1212, (v1858 - v1859)), (v1859 - v1858)));
													v1867 = (sqrt(((v1213 * v1213) + ((v1211 * v1211) + (v1869 * v1869)))) - v1858);
													v1868 = false;
												}
												v1864 = v1867;
												v1865 = v1868;
												v1866 = false;
											}
											var v1870 = v1864;
											if v1866 {
												let v1871 = (abs(sqrt(((v1211 * v1211) + (v1213 * v1213)))) - v1858);
												let v1872 = (abs(v1212) - v1859);
												let v1873 = max(v1871, 0f);
												let v1874 = max(v1872, 0f);
												let v1875 = sqrt(((v1873 * v1873) + (v1874 * v1874)));
												var v1876 = v1875;
												if (!(v1875 > 1e-12f)) {
													v1876 = select(v1872, select((-1e+30f), v1871, (v1871 >= (-1e+30f))), ((!(v1872 >= v1871)) | (!(v1872 >= (-1e+30f)))));
												}
												v1870 = v1876;
											}
											v1861 = v1870;
											v1862 = v1865;
											v1863 = false;
										}
										var v1877 = v1861;
										var v1878 = false;
										var v1879 = v1862;
										if v1863 {
											var v1880 = f32();
											var v1881 = true;
											if (i32(v1218.x) >= i32(1u)) {
												let v1882 = (abs(v1211) - v1858);
												let v1883 = (abs(v1212) - v1859);
												let v1884 = (abs(v1213) - v1860);
												let v1885 = max(v1882, 0f);
												let v1886 = max(v1883, 0f);
												let v1887 = max(v1884, 0f);
												let v1888 = sqrt((((v1885 * v1885) + (v1886 * v1886)) + (v1887 * v1887)));
												var v1889 = v1888;
												if (!(v1888 > 1e-12f)) {
													v1889 = select(v1883, select(v1884, v1882, (v1882 >= v1884)), select((!(v1883 >= v1884)), true, (!(v1883 >= v1882))));
												}
												v1880 = v1889;
												v1881 = false;
											}
											var v1890 = false;
											var v1891 = v1862;
											if v1881 {
												v1890 = true;
												v1891 = (v1218.x != 0u);
											}
											v1877 = v1880;
											v1878 = v1890;
											v1879 = v1891;
										}
										var v1892 = v1877;
										var v1893 = v1878;
										if v1879 {
											v1892 = (((v1211 * v1858) + (v1212 * v1859)) + (v1213 * v1860));
											v1893 = false;
										}
										var v1894 = v1892;
										if v1893 {
											v1894 = (sqrt((((v1211 * v1211) + (v1212 * v1212)) + (v1213 * v1213))) - v1858);
										}
										v1854 = (v1894 <= 0f);
										v1855 = true;
										v1856 = false;
									}
									var v1895 = v1854;
									var v1896 = v1855;
									if v1856 {
										let v1897 = sensors_[v1191 + 5u];
										let v1898 = sensors_[v1191 + 6u];
										let v1899 = sensors_[v1191 + 7u];
										let v1900 = (((v1211 * bitcast<f32>(v1897.y)) + (v1212 * bitcast<f32>(v1898.x))) + (v1213 * bitcast<f32>(v1898.w)));
										let v1901 = (((v1211 * bitcast<f32>(v1897.z)) + (v1212 * bitcast<f32>(v1898.y))) + (v1213 * bitcast<f32>(v1899.x)));
										let v1902 = (((v1211 * bitcast<f32>(v1897.w)) + (v1212 * bitcast<f32>(v1898.z))) + (v1213 * bitcast<f32>(v1899.y)));
										let v1903 = sensors_[v1191];
										let v1904 = pool_[v1903.x + 1u];
										let v1905 = bitcast<f32>(v1904.x);
										let v1906 = bitcast<f32>(v1904.y);
										let v1907 = bitcast<f32>(v1904.z);
										let v1908 = sensors_[v1191 + 8u];
										var v1909 = bool();
										var v1910 = v1855;
										if (v1908.y != 0u) {
											let v1911 = pool_[v1903.x];
											let v1912 = (bitcast<f32>(v1911.z) - v1902);
											let v1913 = max(max(v1912, (v1902 - v1907)), 0f);
											let v1914 = (bitcast<f32>(v1911.y) - v1901);
											let v1915 = max(max(v1914, (v1901 - v1906)), 0f);
											let v1916 = (bitcast<f32>(v1911.x) - v1900);
											let v1917 = max(max(v1916, (v1900 - v1905)), 0f);
											var v1918 = bool();
											var v1919 = v1855;
											if (!(((v1913 * v1913) + ((v1915 * v1915) + (v1917 * v1917))) > 0f)) {
												let v1920 = sensors_[v1191 + 1u];
												var v1921 = bool();
												var v1922 = true;
												if (v1920.z != 0u) {
													stack[0u] = 0u;
													var v1923 = 1u;
													var v1924 = 0f;
													var v1925 = f32();
													loop {
														let v1926 = v1923;
														let v1927 = v1924;
														let v1928 = (v1926 + 4294967295u);
														let v1929 = stack[v1928];
														let v1930 = v1920.z + v1929 * 2u;
														let v1931 = pool_[v1930];
														let v1932 = (bitcast<f32>(v1931.x) - v1900);
														let v1933 = (bitcast<f32>(v1931.y) - v1901);
														let v1934 = (bitcast<f32>(v1931.z) - v1902);
														let v1935 = (((v1932 * v1932) + (v1933 * v1933)) + (v1934 * v1934));
														var v1936 = u32();
														var v1937 = f32();
														var v1938 = true;
														if (!(v1935 > bitcast<f32>(v1931.w))) {
															let v1939 = v1903.x + v1929 * 2u;
															let v1940 = pool_[v1939];
															let v1941 = pool_[v1939 + 1u];
															var v1942 = v1928;
															if (v1941.w == 0u) {
																stack[v1928] = v1940.w;
																stack[v1926] = (v1940.w + 1u);
																v1942 = (v1926 + 1u);
															}
															let v1943 = (v1940.w * 3u);
															let v1944 = ((v1941.w + v1940.w) * 3u);
															var v1945 = v1927;
															if (v1943 < v1944) {
																let v1946 = sensors_[v1191];
																var v1947 = v1927;
																var v1948 = v1943;
																var v1949 = f32();
																loop {
																	let v1950 = v1947;
																	let v1951 = v1948;
																	let v1952 = v1946.z + v1951;
																	let v1953 = pool_[v1952];
																	let v1954 = (bitcast<f32>(v1953.x) - v1900);
																	let v1955 = (bitcast<f32>(v1953.y) - v1901);
																	let v1956 = (bitcast<f32>(v1953.z) - v1902);
																	let v1957 = inverseSqrt(((((v1954 * v1954) + (v1955 * v1955)) + (v1956 * v1956)) + 1e-30f));
																	let v1958 = (v1954 * v1957);
																	let v1959 = (v1955 * v1957);
																	let v1960 = (v1956 * v1957);
																	let v1961 = pool_[v1952 + 1u];
																	let v1962 = (bitcast<f32>(v1961.x) - v1900);
																	let v1963 = (bitcast<f32>(v1961.y) - v1901);
																	let v1964 = (bitcast<f32>(v1961.z) - v1902);
																	let v1965 = inverseSqrt(((((v1962 * v1962) + (v1963 * v1963)) + (v1964 * v1964)) + 1e-30f));
																	let v1966 = (v1962 * v1965);
																	let v1967 = (v1963 * v1965);
																	let v1968 = (v1964 * v1965);
																	let v1969 = pool_[v1952 + 2u];
																	let v1970 = (bitcast<f32>(v1969.x) - v1900);
																	let v1971 = (bitcast<f32>(v1969.y) - v1901);
																	let v1972 = (bitcast<f32>(v1969.z) - v1902);
																	let v1973 = inverseSqrt(((((v1970 * v1970) + (v1971 * v1971)) + (v1972 * v1972)) + 1e-30f));
																	let v1974 = (v1970 * v1973);
																	let v1975 = (v1971 * v1973);
																	let v1976 = (v1972 * v1973);
																	let v1977 = ((v1960 * ((v1966 * v1975) - (v1967 * v1974))) + ((v1958 * ((v1967 * v1976) - (v1968 * v1975))) + (v1959 * ((v1968 * v1974) - (v1966 * v1976)))));
																	let v1978 = (((v1960 * v1976) + ((v1958 * v1974) + (v1959 * v1975))) + ((((v1960 * v1968) + ((v1958 * v1966) + (v1959 * v1967))) + 1f) + ((v1968 * v1976) + ((v1966 * v1974) + (v1967 * v1975)))));
																	var v1979 = 0f;
																	if (!((v1977 == 0f) & (v1978 >= 0f))) {
																		v1979 = (atan2(v1977, v1978) * 2f);
																	}
																	let v1980 = (v1950 + v1979);
																	let v1981 = (v1951 + 3u);
																	if (v1981 >= v1944) {
																		v1949 = v1980;
																		break;
																	}
																	else {
																		v1947 = v1980;
																		v1948 = v1981;
																		continue;
																	}
																}
																v1945 = v1949;
															}
															v1936 = v1942;
															v1937 = v1945;
															v1938 = false;
														}
														var v1982 = v1937;
														var v1983 = v1936;
														if v1938 {
															let v1984 = pool_[v1930 + 1u];
															let v1985 = inverseSqrt((v1935 + 1e-30f));
															v1982 = (v1927 + (((bitcast<f32>(v1984.z) * (v1934 * v1985)) + ((bitcast<f32>(v1984.x) * (v1932 * v1985)) + (bitcast<f32>(v1984.y) * (v1933 * v1985)))) / v1935));
															v1983 = v1928;
														}
														if (v1983 == 0u) {
															v1925 = v1982;
															break;
														}
														else {
															v1923 = v1983;
															v1924 = v1982;
															continue;
														}
													}
													v1921 = (((v1925 * 0.07957747f) * f32(i32(v1908.y))) > 0.5f);
													v1922 = false;
												}
												var v1986 = v1921;
												if v1922 {
													let v1987 = inverseSqrt(1.0927265f);
													let v1988 = (v1987 * 0.1373f);
													let v1989 = (v1987 * 0.2718f);
													let v1990 = (abs(v1989) < 0.7f);
													let v1991 = select(1f, 0f, v1990);
													let v1992 = select(0f, 1f, v1990);
													let v1993 = ((v1987 * v1992) - (v1989 * 0f));
													let v1994 = ((v1989 * v1991) - (v1988 * v1992));
													let v1995 = ((v1988 * 0f) - (v1987 * v1991));
													let v1996 = inverseSqrt((((v1995 * v1995) + ((v1993 * v1993) + (v1994 * v1994))) + 1e-30f));
													let v1997 = (v1996 * v1993);
													let v1998 = (v1996 * v1994);
													let v1999 = (v1996 * v1995);
													let v2000 = ((v1989 * v1998) - (v1987 * v1999));
													let v2001 = ((v1988 * v1999) - (v1989 * v1997));
													let v2002 = ((v1987 * v1997) - (v1988 * v1998));
													let v2003 = pool_[v1903.x];
													let v2004 = pool_[v1903.x + 1u];
													let v2005 = (v1916 * 7.2833214f);
													let v2006 = (v1912 * 3.6791756f);
													let v2007 = (v1906 - v1901);
													let v2008 = ((v1905 - v1900) * 7.2833214f);
													let v2009 = ((v1907 - v1902) * 3.6791756f);
													var v2010 = 0u;
													var v2011 = (max(max(min(v2005, v2008), min(v1914, v2007)), max(min(v2006, v2009), 0f)) - (min(min(max(v2005, v2008), max(v1914, v2007)), max(v2006, v2009)) * 1.0001f));
													var v2012 = ((v2003.w << 3u) | v2004.w);
													var v2013 = 0u;
													var v2014 = u32();
													loop {
														let v2015 = v2010;
														let v2016 = v2011;
														let v2017 = v2012;
														let v2018 = v2013;
														let v2019 = (v2016 < 1e-30f);
														let v2020 = (v2017 & 7u);
														var v2021 = v2017;
														var v2022 = v2018;
														var v2023 = v2019;
														var v2024 = v2020;
														if (v2019 & (v2020 == 0u)) {
															var v2025 = v2018;
															var v2026 = v2017;
															var v2027 = u32();
															var v2028 = bool();
															var v2029 = u32();
															var v2030 = u32();
															loop {
																let v2031 = v2025;
																let v2032 = v2026;
																let v2033 = v1903.x + (v2032 >> 3u) * 2u;
																let v2034 = pool_[v2033];
																let v2035 = pool_[v2033 + 1u];
																let v2036 = (v2035.w | (v2034.w << 3u));
																let v2037 = (bitcast<f32>(v2034.y) - v1901);
																let v2038 = ((bitcast<f32>(v2034.x) - v1900) * 7.2833214f);
																let v2039 = ((bitcast<f32>(v2034.z) - v1902) * 3.6791756f);
																let v2040 = (bitcast<f32>(v2035.y) - v1901);
																let v2041 = ((bitcast<f32>(v2035.x) - v1900) * 7.2833214f);
																let v2042 = ((bitcast<f32>(v2035.z) - v1902) * 3.6791756f);
																let v2043 = (max(max(min(v2038, v2041), min(v2037, v2040)), max(min(v2039, v2042), 0f)) - (min(min(max(v2038, v2041), max(v2037, v2040)), max(v2039, v2042)) * 1.0001f));
																let v2044 = pool_[v2033 + 2u];
																let v2045 = pool_[v2033 + 3u];
																let v2046 = (v2045.w | (v2044.w << 3u));
																let v2047 = (bitcast<f32>(v2044.y) - v1901);
																let v2048 = ((bitcast<f32>(v2044.x) - v1900) * 7.2833214f);
																let v2049 = ((bitcast<f32>(v2044.z) - v1902) * 3.6791756f);
																let v2050 = (bitcast<f32>(v2045.y) - v1901);
																let v2051 = ((bitcast<f32>(v2045.x) - v1900) * 7.2833214f);
																let v2052 = ((bitcast<f32>(v2045.z) - v1902) * 3.6791756f);
																let v2053 = (max(max(min(v2048, v2051), min(v2047, v2050)), max(min(v2049, v2052), 0f)) - (min(min(max(v2048, v2051), max(v2047, v2050)), max(v2049, v2052)) * 1.0001f));
																let v2054 = (v2043 <= v2053);
																let v2055 = select(v2043, v2053, v2054);
																let v2056 = select(v2046, v2036, v2054);
																let v2057 = select(v2053, v2043, v2054);
																var v2058 = v2031;
																if (v2055 < 1e-30f) {
																	stack[v2031 * 2u] = select(v2036, v2046, v2054);
																	stack[v2031 * 2u + 1u] = bitcast<u32>(v2055);
																	v2058 = (v2031 + 1u);
																}
																let v2059 = (v2057 < 1e-30f);
																let v2060 = (v2056 & 7u);
																if (!(v2059 & (v2060 == 0u))) {
																	v2027 = v2058;
																	v2028 = v2059;
																	v2029 = v2060;
																	v2030 = v2056;
																	break;
																}
																else {
																	v2025 = v2058;
																	v2026 = v2056;
																	continue;
																}
															}
															v2021 = v2030;
															v2022 = v2027;
															v2023 = v2028;
															v2024 = v2029;
														}
														var v2061 = v2015;
														if (v2023 & (v2024 != 0u)) {
															let v2062 = (v2021 >> 3u);
															let v2063 = sensors_[v1191];
															var v2064 = 0u;
															var v2065 = v2015;
															var v2066 = u32();
															loop {
																let v2067 = v2064;
																let v2068 = v2065;
																let v2069 = v2063.z + u32(i32(((v2067 + v2062) * 48u)) >> 4u);
																let v2070 = pool_[v2069];
																let v2071 = (bitcast<f32>(v2070.x) - v1900);
																let v2072 = (bitcast<f32>(v2070.y) - v1901);
																let v2073 = (bitcast<f32>(v2070.z) - v1902);
																let v2074 = (((v1997 * v2071) + (v1998 * v2072)) + (v1999 * v2073));
																let v2075 = (((v1988 * v2071) + (v1987 * v2072)) + (v1989 * v2073));
																let v2076 = (((v2000 * v2071) + (v2001 * v2072)) + (v2002 * v2073));
																let v2077 = pool_[v2069 + 1u];
																let v2078 = (bitcast<f32>(v2077.x) - v1900);
																let v2079 = (bitcast<f32>(v2077.y) - v1901);
																let v2080 = (bitcast<f32>(v2077.z) - v1902);
																let v2081 = (((v1997 * v2078) + (v1998 * v2079)) + (v1999 * v2080));
																let v2082 = (((v1988 * v2078) + (v1987 * v2079)) + (v1989 * v2080));
																let v2083 = (((v2000 * v2078) + (v2001 * v2079)) + (v2002 * v2080));
																let v2084 = pool_[v2069 + 2u];
																let v2085 = (bitcast<f32>(v2084.x) - v1900);
																let v2086 = (bitcast<f32>(v2084.y) - v1901);
																let v2087 = (bitcast<f32>(v2084.z) - v1902);
																let v2088 = (((v1997 * v2085) + (v1998 * v2086)) + (v1999 * v2087));
																let v2089 = (((v1988 * v2085) + (v1987 * v2086)) + (v1989 * v2087));
																let v2090 = (((v2000 * v2085) + (v2001 * v2086)) + (v2002 * v2087));
																var v2091 = true;
																if (!(v2074 > v2081)) {
																	v2091 = ((v2074 == v2081) & (v2076 > v2083));
																}
																let v2092 = (v2091 != ((select(v2076, v2083, v2091) * select(v2081, v2074, v2091)) > (select(v2074, v2081, v2091) * select(v2083, v2076, v2091))));
																var v2093 = true;
																if (!(v2081 > v2088)) {
																	v2093 = ((v2081 == v2088) & (v2083 > v2090));
																}
																var v2094 = v2068;
																if (!(v2092 != (v2093 != ((select(v2083, v2090, v2093) * select(v2088, v2081, v2093)) > (select(v2081, v2088, v2093) * select(v2090, v2083, v2093)))))) {
																	var v2095 = true;
																	if (!(v2088 > v2074)) {
																		v2095 = ((v2088 == v2074) & (v2090 > v2076));
																	}
																	var v2096 = v2068;
																	if (!(v2092 != (v2095 != ((select(v2090, v2076, v2095) * select(v2074, v2088, v2095)) > (select(v2088, v2074, v2095) * select(v2076, v2090, v2095)))))) {
																		let v2097 = (v2081 - v2074);
																		let v2098 = (v2082 - v2075);
																		let v2099 = (v2083 - v2076);
																		let v2100 = (v2088 - v2074);
																		let v2101 = (v2089 - v2075);
																		let v2102 = (v2090 - v2076);
																		let v2103 = ((!(((v2076 * ((v2097 * v2101) - (v2098 * v2100))) + ((v2074 * ((v2098 * v2102) - (v2099 * v2101))) + (v2075 * ((v2099 * v2100) - (v2097 * v2102))))) > 0f)) != v2092);
																		v2096 = (select(0u, select(4294967295u, 1u, v2092), v2103) + v2068);
																	}
																	v2094 = v2096;
																}
																let v2104 = (v2067 + 1u);
																if (v2104 == v2024) {
																	v2066 = v2094;
																	break;
																}
																else {
																	v2064 = v2104;
																	v2065 = v2094;
																	continue;
																}
															}
															v2061 = v2066;
														}
														var v2105 = u32();
														var v2106 = u32();
														var v2107 = f32();
														var v2108 = true;
														if (v2022 != 0u) {
															let v2109 = (v2022 + 4294967295u);
															let v2110 = stack[v2109 * 2u];
															let v2111 = stack[v2109 * 2u + 1u];
															v2105 = v2109;
															v2106 = v2110;
															v2107 = bitcast<f32>(v2111);
															v2108 = false;
														}
														if v2108 {
															v2014 = v2061;
															break;
														}
														else {
															v2010 = v2061;
															v2011 = v2107;
															v2012 = v2106;
															v2013 = v2105;
															continue;
														}
													}
													v1986 = (i32((v2014 * v1908.y)) > i32(0u));
												}
												v1918 = v1986;
												v1919 = true;
											}
											v1909 = v1918;
											v1910 = v1919;
										}
										v1895 = v1909;
										v1896 = v1910;
									}
									var v2112 = 3e+38f;
									if v1896 {
										var v2113 = 3e+38f;
										if v1895 {
											var v2114 = bool();
											var v2115 = true;
											if v1220 {
												let v2116 = sensors_[v1191 + 2u];
												let v2117 = bitcast<f32>(v2116.y);
												let v2118 = bitcast<f32>(v2116.z);
												let v2119 = bitcast<f32>(v2116.w);
												var v2120 = f32();
												var v2121 = false;
												var v2122 = true;
												if (i32(v1218.x) >= i32(2u)) {
													var v2123 = f32();
													var v2124 = false;
													var v2125 = true;
													if (i32(v1218.x) >= i32(3u)) {
														var v2126 = f32();
														var v2127 = true;
														if (v1218.x == 3u) {
															let v2128 = (v1202 - min(max(v1202, (v2117 - v2118)), (v2118 - v2117)));
															v2126 = (sqrt((v1225 + (v1224 + (v2128 * v2128)))) - v2117);
															v2127 = false;
														}
														v2123 = v2126;
														v2124 = v2127;
														v2125 = false;
													}
													var v2129 = v2123;
													if v2125 {
														let v2130 = (v1226 - v2117);
														let v2131 = (v1227 - v2118);
														let v2132 = max(v2130, 0f);
														let v2133 = max(v2131, 0f);
														let v2134 = sqrt(((v2132 * v2132) + (v2133 * v2133)));
														var v2135 = v2134;
														if (!(v2134 > 1e-12f)) {
															v2135 = select(v2131, select((-1e+30f), v2130, (v2130 >= (-1e+30f))), ((!(v2131 >= v2130)) | (!(v2131 >= (-1e+30f)))));
														}
														v2129 = v2135;
													}
													v2120 = v2129;
													v2121 = v2124;
													v2122 = false;
												}
												var v2136 = v2120;
												var v2137 = false;
												var v2138 = v2121;
												if v2122 {
													var v2139 = f32();
													var v2140 = true;
													if (i32(v1218.x) >= i32(1u)) {
														let v2141 = (v1228 - v2117);
														let v2142 = (v1227 - v2118);
														let v2143 = (v1229 - v2119);
														let v2144 = max(v2141, 0f);
														let v2145 = max(v2142, 0f);
														let v2146 = max(v2143, 0f);
														let v2147 = sqrt((((v2144 * v2144) + (v2145 * v2145)) + (v2146 * v2146)));
														var v2148 = v2147;
														if (!(v2147 > 1e-12f)) {
															v2148 = select(v2142, select(v2143, v2141, (v2141 >= v2143)), select((!(v2142 >= v2143)), true, (!(v2142 >= v2141))));
														}
														v2139 = v2148;
														v2140 = false;
													}
													var v2149 = false;
													var v2150 = v2121;
													if v2140 {
														v2149 = true;
														v2150 = (v1218.x != 0u);
													}
													v2136 = v2139;
													v2137 = v2149;
													v2138 = v2150;
												}
												var v2151 = v2136;
												var v2152 = v2137;
												if v2138 {
													v2151 = (((v1201 * v2117) + (v1202 * v2118)) + (v1203 * v2119));
													v2152 = false;
												}
												var v2153 = v2151;
												if v2152 {
													v2153 = (v1230 - v2117);
												}
												v2114 = (v2153 <= 0f);
												v2115 = false;
											}
											var v2154 = v2114;
											if v2115 {
												let v2155 = sensors_[v1191 + 5u];
												let v2156 = sensors_[v1191 + 6u];
												let v2157 = sensors_[v1191 + 7u];
												let v2158 = (((v1201 * bitcast<f32>(v2155.y)) + (v1202 * bitcast<f32>(v2156.x))) + (v1203 * bitcast<f32>(v2156.w)));
												let v2159 = (((v1201 * bitcast<f32>(v2155.z)) + (v1202 * bitcast<f32>(v2156.y))) + (v1203 * bitcast<f32>(v2157.x)));
												let v2160 = (((v1201 * bitcast<f32>(v2155.w)) + (v1202 * bitcast<f32>(v2156.z))) + (v1203 * bitcast<f32>(v2157.y)));
												let v2161 = sensors_[v1191];
												let v2162 = pool_[v2161.x + 1u];
												let v2163 = bitcast<f32>(v2162.x);
												let v2164 = bitcast<f32>(v2162.y);
												let v2165 = bitcast<f32>(v2162.z);
												let v2166 = sensors_[v1191 + 8u];
												var v2167 = false;
												if (v2166.y != 0u) {
													let v2168 = pool_[v2161.x];
													let v2169 = (bitcast<f32>(v2168.z) - v2160);
													let v2170 = max(max(v2169, (v2160 - v2165)), 0f);
													let v2171 = (bitcast<f32>(v2168.y) - v2159);
													let v2172 = max(max(v2171, (v2159 - v2164)), 0f);
													let v2173 = (bitcast<f32>(v2168.x) - v2158);
													let v2174 = max(max(v2173, (v2158 - v2163)), 0f);
													var v2175 = false;
													if (!(((v2170 * v2170) + ((v2172 * v2172) + (v2174 * v2174))) > 0f)) {
														let v2176 = sensors_[v1191 + 1u];
														var v2177 = bool();
														var v2178 = true;
														if (v2176.z != 0u) {
															stack[0u] = 0u;
															var v2179 = 1u;
															var v2180 = 0f;
															var v2181 = f32();
															loop {
																let v2182 = v2179;
																let v2183 = v2180;
																let v2184 = (v2182 + 4294967295u);
																let v2185 = stack[v2184];
																let v2186 = v2176.z + v2185 * 2u;
																let v2187 = pool_[v2186];
																let v2188 = (bitcast<f32>(v2187.x) - v2158);
																let v2189 = (bitcast<f32>(v2187.y) - v2159);
																let v2190 = (bitcast<f32>(v2187.z) - v2160);
																let v2191 = (((v2188 * v2188) + (v2189 * v2189)) + (v2190 * v2190));
																var v2192 = u32();
																var v2193 = f32();
																var v2194 = true;
																if (!(v2191 > bitcast<f32>(v2187.w))) {
																	let v2195 = v2161.x + v2185 * 2u;
																	let v2196 = pool_[v2195];
																	let v2197 = pool_[v2195 + 1u];
																	var v2198 = v2184;
																	if (v2197.w == 0u) {
																		stack[v2184] = v2196.w;
																		stack[v2182] = (v2196.w + 1u);
																		v2198 = (v2182 + 1u);
																	}
																	let v2199 = (v2196.w * 3u);
																	let v2200 = ((v2197.w + v2196.w) * 3u);
																	var v2201 = v2183;
																	if (v2199 < v2200) {
																		let v2202 = sensors_[v1191];
																		var v2203 = v2183;
																		var v2204 = v2199;
																		var v2205 = f32();
																		loop {
																			let v2206 = v2203;
																			let v2207 = v2204;
																			let v2208 = v2202.z + v2207;
																			let v2209 = pool_[v2208];
																			let v2210 = (bitcast<f32>(v2209.x) - v2158);
																			let v2211 = (bitcast<f32>(v2209.y) - v2159);
																			let v2212 = (bitcast<f32>(v2209.z) - v2160);
																			let v2213 = inverseSqrt(((((v2210 * v2210) + (v2211 * v2211)) + (v2212 * v2212)) + 1e-30f));
																			let v2214 = (v2210 * v2213);
																			let v2215 = (v2211 * v2213);
																			let v2216 = (v2212 * v2213);
																			let v2217 = pool_[v2208 + 1u];
																			let v2218 = (bitcast<f32>(v2217.x) - v2158);
																			let v2219 = (bitcast<f32>(v2217.y) - v2159);
																			let v2220 = (bitcast<f32>(v2217.z) - v2160);
																			let v2221 = inverseSqrt(((((v2218 * v2218) + (v2219 * v2219)) + (v2220 * v2220)) + 1e-30f));
																			let v2222 = (v2218 * v2221);
																			let v2223 = (v2219 * v2221);
																			let v2224 = (v2220 * v2221);
																			let v2225 = pool_[v2208 + 2u];
																			let v2226 = (bitcast<f32>(v2225.x) - v2158);
																			let v2227 = (bitcast<f32>(v2225.y) - v2159);
																			let v2228 = (bitcast<f32>(v2225.z) - v2160);
																			let v2229 = inverseSqrt(((((v2226 * v2226) + (v2227 * v2227)) + (v2228 * v2228)) + 1e-30f));
																			let v2230 = (v2226 * v2229);
																			let v2231 = (v2227 * v2229);
																			let v2232 = (v2228 * v2229);
																			let v2233 = ((v2216 * ((v2222 * v2231) - (v2223 * v2230))) + ((v2214 * ((v2223 * v2232) - (v2224 * v2231))) + (v2215 * ((v2224 * v2230) - (v2222 * v2232)))));
																			let v2234 = (((v2216 * v2232) + ((v2214 * v2230) + (v2215 * v2231))) + ((((v2216 * v2224) + ((v2214 * v2222) + (v2215 * v2223))) + 1f) + ((v2224 * v2232) + ((v2222 * v2230) + (v2223 * v2231)))));
																			var v2235 = 0f;
																			if (!((v2233 == 0f) & (v2234 >= 0f))) {
																				v2235 = (atan2(v2233, v2234) * 2f);
																			}
																			let v2236 = (v2206 + v2235);
																			let v2237 = (v2207 + 3u);
																			if (v2237 >= v2200) {
																				v2205 = v2236;
																				break;
																			}
																			else {
																				v2203 = v2236;
																				v2204 = v2237;
																				continue;
																			}
																		}
																		v2201 = v2205;
																	}
																	v2192 = v2198;
																	v2193 = v2201;
																	v2194 = false;
																}
																var v2238 = v2193;
																var v2239 = v2192;
																if v2194 {
																	let v2240 = pool_[v2186 + 1u];
																	let v2241 = inverseSqrt((v2191 + 1e-30f));
																	v2238 = (v2183 + (((bitcast<f32>(v2240.z) * (v2190 * v2241)) + ((bitcast<f32>(v2240.x) * (v2188 * v2241)) + (bitcast<f32>(v2240.y) * (v2189 * v2241)))) / v2191));
																	v2239 = v2184;
																}
																if (v2239 == 0u) {
																	v2181 = v2238;
																	break;
																}
																else {
																	v2179 = v2239;
																	v2180 = v2238;
																	continue;
																}
															}
															v2177 = (((v2181 * 0.07957747f) * f32(i32(v2166.y))) > 0.5f);
															v2178 = false;
														}
														var v2242 = v2177;
														if v2178 {
															let v2243 = inverseSqrt(1.0927265f);
															let v2244 = (v2243 * 0.1373f);
															let v2245 = (v2243 * 0.2718f);
															let v2246 = (abs(v2245) < 0.7f);
															let v2247 = select(1f, 0f, v2246);
															let v2248 = select(0f, 1f, v2246);
															let v2249 = ((v2243 * v2248) - (v2245 * 0f));
															let v2250 = ((v2245 * v2247) - (v2244 * v2248));
															let v2251 = ((v2244 * 0f) - (v2243 * v2247));
															let v2252 = inverseSqrt((((v2251 * v2251) + ((v2249 * v2249) + (v2250 * v2250))) + 1e-30f));
															let v2253 = (v2252 * v2249);
															let v2254 = (v2252 * v2250);
															let v2255 = (v2252 * v2251);
															let v2256 = ((v2245 * v2254) - (v2243 * v2255));
															let v2257 = ((v2244 * v2255) - (v2245 * v2253));
															let v2258 = ((v2243 * v2253) - (v2244 * v2254));
															let v2259 = pool_[v2161.x];
															let v2260 = pool_[v2161.x + 1u];
															let v2261 = (v2173 * 7.2833214f);
															let v2262 = (v2169 * 3.6791756f);
															let v2263 = (v2164 - v2159);
															let v2264 = ((v2163 - v2158) * 7.2833214f);
															let v2265 = ((v2165 - v2160) * 3.6791756f);
															var v2266 = 0u;
															var v2267 = (max(max(min(v2261, v2264), min(v2171, v2263)), max(min(v2262, v2265), 0f)) - (min(min(max(v2261, v2264), max(v2171, v2263)), max(v2262, v2265)) * 1.0001f));
															var v2268 = ((v2259.w << 3u) | v2260.w);
															var v2269 = 0u;
															var v2270 = u32();
															loop {
																let v2271 = v2266;
																let v2272 = v2267;
																let v2273 = v2268;
																let v2274 = v2269;
																let v2275 = (v2272 < 1e-30f);
																let v2276 = (v2273 & 7u);
																var v2277 = v2273;
																var v2278 = v2274;
																var v2279 = v2275;
																var v2280 = v2276;
																if (v2275 & (v2276 == 0u)) {
																	var v2281 = v2274;
																	var v2282 = v2273;
																	var v2283 = u32();
																	var v2284 = bool();
																	var v2285 = u32();
																	var v2286 = u32();
																	loop {
																		let v2287 = v2281;
																		let v2288 = v2282;
																		let v2289 = v2161.x + (v2288 >> 3u) * 2u;
																		let v2290 = pool_[v2289];
																		let v2291 = pool_[v2289 + 1u];
																		let v2292 = (v2291.w | (v2290.w << 3u));
																		let v2293 = (bitcast<f32>(v2290.y) - v2159);
																		let v2294 = ((bitcast<f32>(v2290.x) - v2158) * 7.2833214f);
																		let v2295 = ((bitcast<f32>(v2290.z) - v2160) * 3.6791756f);
																		let v2296 = (bitcast<f32>(v2291.y) - v2159);
																		let v2297 = ((bitcast<f32>(v2291.x) - v2158) * 7.2833214f);
																		let v2298 = ((bitcast<f32>(v2291.z) - v2160) * 3.6791756f);
																		let v2299 = (max(max(min(v2294, v2297), min(v2293, v2296)), max(min(v2295, v2298), 0f)) - (min(min(max(v2294, v2297), max(v2293, v2296)), max(v2295, v2298)) * 1.0001f));
																		let v2300 = pool_[v2289 + 2u];
																		let v2301 = pool_[v2289 + 3u];
																		let v2302 = (v2301.w | (v2300.w << 3u));
																		let v2303 = (bitcast<f32>(v2300.y) - v2159);
																		let v2304 = ((bitcast<f32>(v2300.x) - v2158) * 7.2833214f);
																		let v2305 = ((bitcast<f32>(v2300.z) - v2160) * 3.6791756f);
																		let v2306 = (bitcast<f32>(v2301.y) - v2159);
																		let v2307 = ((bitcast<f32>(v2301.x) - v2158) * 7.2833214f);
																		let v2308 = ((bitcast<f32>(v2301.z) - v2160) * 3.6791756f);
																		let v2309 = (max(max(min(v2304, v2307), min(v2303, v2306)), max(min(v2305, v2308), 0f)) - (min(min(max(v2304, v2307), max(v2303, v2306)), max(v2305, v2308)) * 1.0001f));
																		let v2310 = (v2299 <= v2309);
																		let v2311 = select(v2299, v2309, v2310);
																		let v2312 = select(v2302, v2292, v2310);
																		let v2313 = select(v2309, v2299, v2310);
																		var v2314 = v2287;
																		if (v2311 < 1e-30f) {
																			stack[v2287 * 2u] = select(v2292, v2302, v2310);
																			stack[v2287 * 2u + 1u] = bitcast<u32>(v2311);
																			v2314 = (v2287 + 1u);
																		}
																		let v2315 = (v2313 < 1e-30f);
																		let v2316 = (v2312 & 7u);
																		if (!(v2315 & (v2316 == 0u))) {
																			v2283 = v2314;
																			v2284 = v2315;
																			v2285 = v2316;
																			v2286 = v2312;
																			break;
																		}
																		else {
																			v2281 = v2314;
																			v2282 = v2312;
																			continue;
																		}
																	}
																	v2277 = v2286;
																	v2278 = v2283;
																	v2279 = v2284;
																	v2280 = v2285;
																}
																var v2317 = v2271;
																if (v2279 & (v2280 != 0u)) {
																	let v2318 = (v2277 >> 3u);
																	let v2319 = sensors_[v1191];
																	var v2320 = 0u;
																	var v2321 = v2271;
																	var v2322 = u32();
																	loop {
																		let v2323 = v2320;
																		let v2324 = v2321;
																		let v2325 = v2319.z + u32(i32(((v2323 + v2318) * 48u)) >> 4u);
																		let v2326 = pool_[v2325];
																		let v2327 = (bitcast<f32>(v2326.x) - v2158);
																		let v2328 = (bitcast<f32>(v2326.y) - v2159);
																		let v2329 = (bitcast<f32>(v2326.z) - v2160);
																		let v2330 = (((v2253 * v2327) + (v2254 * v2328)) + (v2255 * v2329));
																		let v2331 = (((v2244 * v2327) + (v2243 * v2328)) + (v2245 * v2329));
																		let v2332 = (((v2256 * v2327) + (v2257 * v2328)) + (v2258 * v2329));
																		let v2333 = pool_[v2325 + 1u];
																		let v2334 = (bitcast<f32>(v2333.x) - v2158);
																		let v2335 = (bitcast<f32>(v2333.y) - v2159);
																		let v2336 = (bitcast<f32>(v2333.z) - v2160);
																		let v2337 = (((v2253 * v2334) + (v2254 * v2335)) + (v2255 * v2336));
																		let v2338 = (((v2244 * v2334) + (v2243 * v2335)) + (v2245 * v2336));
																		let v2339 = (((v2256 * v2334) + (v2257 * v2335)) + (v2258 * v2336));
																		let v2340 = pool_[v2325 + 2u];
																		let v2341 = (bitcast<f32>(v2340.x) - v2158);
																		let v2342 = (bitcast<f32>(v2340.y) - v2159);
																		let v2343 = (bitcast<f32>(v2340.z) - v2160);
																		let v2344 = (((v2253 * v2341) + (v2254 * v2342)) + (v2255 * v2343));
																		let v2345 = (((v2244 * v2341) + (v2243 * v2342)) + (v2245 * v2343));
																		let v2346 = (((v2256 * v2341) + (v2257 * v2342)) + (v2258 * v2343));
																		var v2347 = true;
																		if (!(v2330 > v2337)) {
																			v2347 = ((v2330 == v2337) & (v2332 > v2339));
																		}
																		let v2348 = (v2347 != ((select(v2332, v2339, v2347) * select(v2337, v2330, v2347)) > (select(v2330, v2337, v2347) * select(v2339, v2332, v2347))));
																		var v2349 = true;
																		if (!(v2337 > v2344)) {
																			v2349 = ((v2337 == v2344) & (v2339 > v2346));
																		}
																		var v2350 = v2324;
																		if (!(v2348 != (v2349 != ((select(v2339, v2346, v2349) * select(v2344, v2337, v2349)) > (select(v2337, v2344, v2349) * select(v2346, v2339, v2349)))))) {
																			var v2351 = true;
																			if (!(v2344 > v2330)) {
																				v2351 = ((v2344 == v2330) & (v2346 > v2332));
																			}
																			var v2352 = v2324;
																			if (!(v2348 != (v2351 != ((select(v2346, v2332, v2351) * select(v2330, v2344, v2351)) > (select(v2344, v2330, v2351) * select(v2332, v2346, v2351)))))) {
																				let v2353 = (v2337 - v2330);
																				let v2354 = (v2338 - v2331);
																				let v2355 = (v2339 - v2332);
																				let v2356 = (v2344 - v2330);
																				let v2357 = (v2345 - v2331);
																				let v2358 = (v2346 - v2332);
																				let v2359 = ((!(((v2332 * ((v2353 * v2357) - (v2354 * v2356))) + ((v2330 * ((v2354 * v2358) - (v2355 * v2357))) + (v2331 * ((v2355 * v2356) - (v2353 * v2358))))) > 0f)) != v2348);
																				v2352 = (select(0u, select(4294967295u, 1u, v2348), v2359) + v2324);
																			}
																			v2350 = v2352;
																		}
																		let v2360 = (v2323 + 1u);
																		if (v2360 == v2280) {
																			v2322 = v2350;
																			break;
																		}
																		else {
																			v2320 = v2360;
																			v2321 = v2350;
																			continue;
																		}
																	}
																	v2317 = v2322;
																}
																var v2361 = u32();
																var v2362 = u32();
																var v2363 = f32();
																var v2364 = true;
																if (v2278 != 0u) {
																	let v2365 = (v2278 + 4294967295u);
																	let v2366 = stack[v2365 * 2u];
																	let v2367 = stack[v2365 * 2u + 1u];
																	v2361 = v2365;
																	v2362 = v2366;
																	v2363 = bitcast<f32>(v2367);
																	v2364 = false;
																}
																if v2364 {
																	v2270 = v2317;
																	break;
																}
																else {
																	v2266 = v2317;
																	v2267 = v2363;
																	v2268 = v2362;
																	v2269 = v2361;
																	continue;
																}
															}
															v2242 = (i32((v2270 * v2166.y)) > i32(0u));
														}
														v2175 = v2242;
													}
													v2167 = v2175;
												}
												v2154 = v2167;
											}
											v2113 = select(1f, 3e+38f, v2154);
										}
										v2112 = v2113;
									}
									v1853 = v2112;
								}
								if (v1853 <= v35) {
									let v2368 = v1188 + u32(i32(((v1190 + v7) << 6u)) >> 2u);
									atomicAdd(&counts_[v2368 + 1u], u32(1u));
								}
							}
							let v2369 = (v1190 + 1u);
							if (v2369 == v8) {
								break;
							}
							else {
								v1189 = v2369;
								continue;
							}
						}
					}
				}
			}
		}
	}
}
