@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> cell_: array<u32>;
@group(0) @binding(39) var<storage, read_write> cell_count_: array<atomic<u32>>;
@group(0) @binding(40) var<storage, read_write> arrival_: array<u32>;
@group(0) @binding(41) var<storage, read_write> cell_last_: array<atomic<u32>>;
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
	var local0: array<u32, 8>;
	var stack: array<u32, 160>;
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
		let v7 = signature_[16u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].z;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = (v17.w > 3221225471u);
			let v22 = (!v21);
			let v23 = bitcast<f32>(signature_[1u].x);
			let v24 = (bitcast<f32>(signature_[1u].w) * v23);
			let v25 = (bitcast<f32>(signature_[2u].x) * v23);
			let v26 = (bitcast<f32>(signature_[2u].y) * v23);
			let v27 = bitcast<f32>(signature_[17u].z);
			let v28 = (v27 * (select(v18, (v18 - v24), v21) + v24));
			let v29 = (v27 * (select(v19, (v19 - v25), v21) + v25));
			let v30 = (v27 * (select(v20, (v20 - v26), v21) + v26));
			let v31 = (v12 + (v23 * v28));
			let v32 = (v13 + (v23 * v29));
			let v33 = (v14 + (v23 * v30));
			let v34 = bitcast<f32>(signature_[1u].y);
			let v35 = bitcast<f32>(signature_[0u].z);
			let v36 = bitcast<f32>(signature_[8u].x);
			let v37 = (signature_[8u].z != 0u);
			var v38 = v30;
			var v39 = v29;
			var v40 = v28;
			var v41 = v33;
			var v42 = v32;
			var v43 = v31;
			if v37 {
				let v44 = bitcast<f32>(signature_[6u].z);
				let v45 = bitcast<f32>(signature_[6u].w);
				let v46 = bitcast<f32>(signature_[7u].x);
				let v47 = (((v44 * v44) + (v45 * v45)) + (v46 * v46));
				var v48 = f32();
				var v49 = f32();
				var v50 = f32();
				var v51 = f32();
				var v52 = f32();
				var v53 = f32();
				var v54 = f32();
				var v55 = f32();
				var v56 = f32();
				var v57 = true;
				if (!((abs(v34) * v47) < 1e-20f)) {
					let v58 = sqrt(v47);
					let v59 = (v58 * (-v34));
					let v60 = (1f / v58);
					let v61 = (v44 * v60);
					let v62 = (v45 * v60);
					let v63 = (v46 * v60);
					let v64 = (abs(v59) < 0.03f);
					var v65 = f32();
					var v66 = true;
					if (!v64) {
						v65 = sin(v59);
						v66 = false;
					}
					var v67 = v65;
					if v66 {
						v67 = (v59 * (1f - ((v59 * v59) / 6f)));
					}
					let v68 = select((1f - cos(v59)), (v59 * (v67 * 0.5f)), v64);
					let v69 = bitcast<f32>(signature_[2u].w);
					let v70 = bitcast<f32>(signature_[3u].x);
					let v71 = bitcast<f32>(signature_[3u].y);
					let v72 = ((v62 * v71) - (v63 * v70));
					let v73 = ((v63 * v69) - (v61 * v71));
					let v74 = ((v61 * v70) - (v62 * v69));
					let v75 = bitcast<f32>(signature_[3u].z);
					let v76 = bitcast<f32>(signature_[3u].w);
					let v77 = bitcast<f32>(signature_[4u].x);
					let v78 = ((v62 * v77) - (v63 * v76));
					let v79 = ((v63 * v75) - (v61 * v77));
					let v80 = ((v61 * v76) - (v62 * v75));
					let v81 = bitcast<f32>(signature_[4u].y);
					let v82 = bitcast<f32>(signature_[4u].z);
					let v83 = bitcast<f32>(signature_[4u].w);
					let v84 = ((v62 * v83) - (v63 * v82));
					let v85 = ((v63 * v81) - (v61 * v83));
					let v86 = ((v61 * v82) - (v62 * v81));
					v48 = ((v83 + (v67 * v86)) + (v68 * ((v61 * v85) - (v62 * v84))));
					v49 = ((v82 + (v67 * v85)) + (v68 * ((v63 * v84) - (v61 * v86))));
					v50 = ((v81 + (v67 * v84)) + (v68 * ((v62 * v86) - (v63 * v85))));
					v51 = ((v77 + (v67 * v80)) + (v68 * ((v61 * v79) - (v62 * v78))));
					v52 = ((v76 + (v67 * v79)) + (v68 * ((v63 * v78) - (v61 * v80))));
					v53 = ((v75 + (v67 * v78)) + (v68 * ((v62 * v80) - (v63 * v79))));
					v54 = ((v69 + (v67 * v72)) + (v68 * ((v62 * v74) - (v63 * v73))));
					v55 = ((v70 + (v67 * v73)) + (v68 * ((v63 * v72) - (v61 * v74))));
					v56 = ((v71 + (v67 * v74)) + (v68 * ((v61 * v73) - (v62 * v72))));
					v57 = false;
				}
				var v87 = v56;
				var v88 = v55;
				var v89 = v54;
				var v90 = v53;
				var v91 = v52;
				var v92 = v51;
				var v93 = v50;
				var v94 = v49;
				var v95 = v48;
				if v57 {
					v87 = bitcast<f32>(signature_[3u].y);
					v88 = bitcast<f32>(signature_[3u].x);
					v89 = bitcast<f32>(signature_[2u].w);
					v90 = bitcast<f32>(signature_[3u].z);
					v91 = bitcast<f32>(signature_[3u].w);
					v92 = bitcast<f32>(signature_[4u].x);
					v93 = bitcast<f32>(signature_[4u].y);
					v94 = bitcast<f32>(signature_[4u].z);
					v95 = bitcast<f32>(signature_[4u].w);
				}
				let v96 = bitcast<f32>(signature_[5u].w);
				let v97 = bitcast<f32>(signature_[6u].x);
				let v98 = bitcast<f32>(signature_[6u].y);
				let v99 = (bitcast<f32>(signature_[5u].x) - (v34 * v96));
				let v100 = (bitcast<f32>(signature_[5u].y) - (v34 * v97));
				let v101 = (bitcast<f32>(signature_[5u].z) - (v34 * v98));
				let v102 = (v31 - v99);
				let v103 = (v32 - v100);
				let v104 = (v33 - v101);
				let v105 = (((v89 * v102) + (v88 * v103)) + (v87 * v104));
				let v106 = (((v90 * v102) + (v91 * v103)) + (v92 * v104));
				let v107 = (((v93 * v102) + (v94 * v103)) + (v95 * v104));
				let v108 = max((bitcast<f32>(signature_[7u].y) - v35), 0f);
				let v109 = max((bitcast<f32>(signature_[7u].z) - v35), 0f);
				let v110 = max((bitcast<f32>(signature_[7u].w) - v35), 0f);
				var v111 = v30;
				var v112 = v29;
				var v113 = v28;
				var v114 = v33;
				var v115 = v32;
				var v116 = v31;
				if ((!(abs(v107) <= v110)) | ((!(abs(v105) <= v108)) | (!(abs(v106) <= v109)))) {
					let v117 = min(max(v105, (-v108)), v108);
					let v118 = min(max(v106, (-v109)), v109);
					let v119 = min(max(v107, (-v110)), v110);
					let v120 = ((v93 * v119) + ((v89 * v117) + (v90 * v118)));
					let v121 = ((v94 * v119) + ((v88 * v117) + (v91 * v118)));
					let v122 = ((v95 * v119) + ((v87 * v117) + (v92 * v118)));
					let v123 = (v96 + ((v45 * v122) - (v46 * v121)));
					let v124 = (v97 + ((v46 * v120) - (v44 * v122)));
					let v125 = (v98 + ((v44 * v121) - (v45 * v120)));
					let v126 = (-v36);
					let v127 = (v28 - v123);
					let v128 = (v29 - v124);
					let v129 = (v30 - v125);
					let v130 = (select(v126, 1f, (v117 == v105)) * ((v87 * v129) + ((v89 * v127) + (v88 * v128))));
					let v131 = (select(v126, 1f, (v118 == v106)) * ((v92 * v129) + ((v90 * v127) + (v91 * v128))));
					let v132 = (select(v126, 1f, (v119 == v107)) * ((v95 * v129) + ((v93 * v127) + (v94 * v128))));
					v111 = (v125 + ((v95 * v132) + ((v87 * v130) + (v92 * v131))));
					v112 = (v124 + ((v94 * v132) + ((v88 * v130) + (v91 * v131))));
					v113 = (v123 + ((v93 * v132) + ((v89 * v130) + (v90 * v131))));
					v114 = (v101 + v122);
					v115 = (v100 + v121);
					v116 = (v99 + v120);
				}
				v38 = v111;
				v39 = v112;
				v40 = v113;
				v41 = v114;
				v42 = v115;
				v43 = v116;
			}
			var v133 = (-3e+38f);
			var v134 = 0u;
			if v22 {
				let v135 = (v35 * 2f);
				let v136 = (v135 * v135);
				let v137 = (signature_[13u].z != 0u);
				let v138 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v139 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
				let v140 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
				let v141 = (((v138 * v138) + (v139 * v139)) + (v140 * v140));
				let v142 = (!(v141 >= v136));
				let v143 = sqrt(v141);
				let v144 = signature_[12u].x;
				let v145 = signature_[13u].x;
				let v146 = bitcast<f32>(signature_[1u].z);
				let v147 = (v35 * 1.5f);
				var v148 = 0u;
				var v149 = 3e+38f;
				var v150 = 0u;
				var v151 = v135;
				var v152 = 0u;
				var v153 = f32();
				var v154 = u32();
				var v155 = f32();
				var v156 = f32();
				loop {
					let v157 = v148;
					let v158 = v149;
					let v159 = v150;
					let v160 = v151;
					let v161 = v152;
					var v162 = v158;
					var v163 = v159;
					var v164 = v160;
					var v165 = 0u;
					var v166 = 3e+38f;
					if v137 {
						var v167 = v143;
						var v168 = 0u;
						var v169 = v160;
						var v170 = v159;
						var v171 = v158;
						if v142 {
							let v172 = collider_bvh_[v144];
							let v173 = collider_bvh_[v144 + 1u];
							let v174 = max(max((bitcast<f32>(v172.x) - v12), ((v12 - bitcast<f32>(v173.x)) + 0f)), 0f);
							let v175 = max(max((bitcast<f32>(v172.y) - v13), ((v13 - bitcast<f32>(v173.y)) + 0f)), 0f);
							let v176 = max(max((bitcast<f32>(v172.z) - v14), ((v14 - bitcast<f32>(v173.z)) + 0f)), 0f);
							let v177 = (v161 == 0u);
							var v178 = v158;
							var v179 = v159;
							var v180 = v160;
							var v181 = 0u;
							var v182 = (((v174 * v174) + (v175 * v175)) + (v176 * v176));
							var v183 = (v173.w | (v172.w << 3u));
							var v184 = 3e+38f;
							var v185 = 0u;
							var v186 = f32();
							var v187 = u32();
							var v188 = f32();
							var v189 = u32();
							var v190 = f32();
							loop {
								let v191 = v178;
								let v192 = v179;
								let v193 = v180;
								let v194 = v181;
								let v195 = v182;
								let v196 = v183;
								let v197 = v184;
								let v198 = v185;
								let v199 = (v195 < v136);
								let v200 = (v196 & 7u);
								var v201 = v195;
								var v202 = v196;
								var v203 = v197;
								var v204 = v198;
								var v205 = v199;
								var v206 = v200;
								if (v199 & (v200 == 0u)) {
									var v207 = v198;
									var v208 = v197;
									var v209 = v196;
									var v210 = f32();
									var v211 = u32();
									var v212 = bool();
									var v213 = u32();
									var v214 = u32();
									var v215 = f32();
									loop {
										let v216 = v207;
										let v217 = v208;
										let v218 = v209;
										let v219 = v144 + (v218 >> 3u) * 2u;
										let v220 = collider_bvh_[v219];
										let v221 = collider_bvh_[v219 + 1u];
										let v222 = (v221.w | (v220.w << 3u));
										let v223 = max(max((bitcast<f32>(v220.x) - v12), ((v12 - bitcast<f32>(v221.x)) + 0f)), 0f);
										let v224 = max(max((bitcast<f32>(v220.y) - v13), ((v13 - bitcast<f32>(v221.y)) + 0f)), 0f);
										let v225 = max(max((bitcast<f32>(v220.z) - v14), ((v14 - bitcast<f32>(v221.z)) + 0f)), 0f);
										let v226 = (((v223 * v223) + (v224 * v224)) + (v225 * v225));
										let v227 = collider_bvh_[v219 + 2u];
										let v228 = collider_bvh_[v219 + 3u];
										let v229 = (v228.w | (v227.w << 3u));
										let v230 = max(max((bitcast<f32>(v227.x) - v12), ((v12 - bitcast<f32>(v228.x)) + 0f)), 0f);
										let v231 = max(max((bitcast<f32>(v227.y) - v13), ((v13 - bitcast<f32>(v228.y)) + 0f)), 0f);
										let v232 = max(max((bitcast<f32>(v227.z) - v14), ((v14 - bitcast<f32>(v228.z)) + 0f)), 0f);
										let v233 = (((v230 * v230) + (v231 * v231)) + (v232 * v232));
										let v234 = (v226 <= v233);
										let v235 = select(v226, v233, v234);
										let v236 = select(v229, v222, v234);
										let v237 = select(v233, v226, v234);
										var v238 = f32();
										var v239 = true;
										if (!(v235 < v136)) {
											v238 = min(v235, v217);
											v239 = false;
										}
										var v240 = v238;
										var v241 = v216;
										if v239 {
											stack[v216 * 2u] = select(v222, v229, v234);
											stack[v216 * 2u + 1u] = bitcast<u32>(v235);
											v240 = v217;
											v241 = (v216 + 1u);
										}
										let v242 = (v237 < v136);
										let v243 = (v236 & 7u);
										if (!(v242 & (v243 == 0u))) {
											v210 = v240;
											v211 = v241;
											v212 = v242;
											v213 = v243;
											v214 = v236;
											v215 = v237;
											break;
										}
										else {
											v207 = v241;
											v208 = v240;
											v209 = v236;
											continue;
										}
									}
									v201 = v215;
									v202 = v214;
									v203 = v210;
									v204 = v211;
									v205 = v212;
									v206 = v213;
								}
								var v244 = f32();
								var v245 = true;
								if (!v205) {
									v244 = min(v201, v203);
									v245 = false;
								}
								var v246 = v191;
								var v247 = v192;
								var v248 = v193;
								var v249 = v194;
								var v250 = v244;
								if v245 {
									var v251 = v194;
									var v252 = v193;
									var v253 = v192;
									var v254 = v191;
									if (v206 != 0u) {
										let v255 = (v202 >> 3u);
										var v256 = 0u;
										var v257 = v194;
										var v258 = v193;
										var v259 = v192;
										var v260 = v191;
										var v261 = f32();
										var v262 = u32();
										var v263 = f32();
										var v264 = u32();
										loop {
											let v265 = v256;
											let v266 = v257;
											let v267 = v258;
											let v268 = v259;
											let v269 = v260;
											let v270 = (v265 + v255);
											let v271 = v145 + v270 * 27u;
											let v272 = colliders_[v271 + 4u];
											var v273 = f32();
											var v274 = u32();
											var v275 = f32();
											var v276 = true;
											if (v272.x != 5u) {
												var v277 = v267;
												var v278 = v268;
												var v279 = v269;
												if v177 {
													let v280 = colliders_[v271 + 18u];
													let v281 = colliders_[v271 + 19u];
													let v282 = (v12 - bitcast<f32>(v280.w));
													let v283 = (v13 - bitcast<f32>(v281.x));
													let v284 = (v14 - bitcast<f32>(v281.y));
													let v285 = colliders_[v271 + 16u];
													let v286 = bitcast<f32>(v285.z);
													let v287 = bitcast<f32>(v285.w);
													let v288 = colliders_[v271 + 17u];
													let v289 = bitcast<f32>(v288.x);
													let v290 = (((v282 * v286) + (v283 * v287)) + (v284 * v289));
													let v291 = bitcast<f32>(v288.y);
													let v292 = bitcast<f32>(v288.z);
													let v293 = bitcast<f32>(v288.w);
													let v294 = (((v282 * v291) + (v283 * v292)) + (v284 * v293));
													let v295 = bitcast<f32>(v280.x);
													let v296 = bitcast<f32>(v280.y);
													let v297 = bitcast<f32>(v280.z);
													let v298 = (((v282 * v295) + (v283 * v296)) + (v284 * v297));
													let v299 = colliders_[v271 + 4u];
													let v300 = bitcast<f32>(v299.y);
													let v301 = bitcast<f32>(v299.z);
													let v302 = bitcast<f32>(v299.w);
													var v303 = f32();
													var v304 = f32();
													var v305 = f32();
													var v306 = f32();
													var v307 = false;
													var v308 = true;
													if (i32(v272.x) >= i32(2u)) {
														var v309 = f32();
														var v310 = f32();
														var v311 = f32();
														var v312 = f32();
														var v313 = false;
														var v314 = true;
														if (i32(v272.x) >= i32(3u)) {
															var v315 = f32();
															var v316 = f32();
															var v317 = f32();
															var v318 = f32();
															var v319 = true;
															if (v272.x == 3u) {
																let v320 = (v294 - min(max(v294, (v300 - v301)), (v301 - v300)));
																let v321 = sqrt(((v298 * v298) + ((v290 * v290) + (v320 * v320))));
																let v322 = (v321 > 1e-12f);
																let v323 = (1f / v321);
																v315 = select(0f, (v298 * v323), v322);
																v316 = select(1f, (v320 * v323), v322);
																v317 = select(0f, (v290 * v323), v322);
																v318 = (v321 - v300);
																v319 = false;
															}
															v309 = v315;
															v310 = v316;
															v311 = v317;
															v312 = v318;
															v313 = v319;
															v314 = false;
														}
														var v324 = v309;
														var v325 = v310;
														var v326 = v311;
														var v327 = v312;
														if v314 {
															let v328 = sqrt(((v290 * v290) + (v298 * v298)));
															var v329 = 1f;
															var v330 = 0f;
															if (v328 > 1e-12f) {
																v329 = (v290 / v328);
																v330 = (v298 / v328);
															}
															let v331 = select(1f, (-1f), (v294 < 0f));
															let v332 = (abs(v328) - v300);
															let v333 = (abs(v294) - v301);
															let v334 = max(v332, 0f);
															let v335 = max(v333, 0f);
															let v336 = sqrt(((v335 * v335) + (v334 * v334)));
															var v337 = f32();
															var v338 = f32();
															var v339 = f32();
															var v340 = true;
															if (!(v336 > 1e-12f)) {
																var v341 = v331;
																var v342 = 0f;
																var v343 = v333;
																if ((!(v333 >= (-1e+30f))) | (!(v333 >= v332))) {
																	let v344 = (!(v332 >= (-1e+30f)));
																	v341 = 0f;
																	v342 = select(1f, 0f, v344);
																	v343 = select(v332, (-1e+30f), v344);
																}
																v337 = v341;
																v338 = v342;
																v339 = v343;
																v340 = false;
															}
															var v345 = v339;
															var v346 = v338;
															var v347 = v337;
															if v340 {
																let v348 = (1f / v336);
																v345 = v336;
																v346 = (v334 * v348);
																v347 = ((v331 * v335) * v348);
															}
															v324 = ((v330 * v346) + 0f);
															v325 = ((v346 * 0f) + v347);
															v326 = ((v329 * v346) + 0f);
															v327 = v345;
														}
														v303 = v324;
														v304 = v325;
														v305 = v326;
														v306 = v327;
														v307 = v313;
														v308 = false;
													}
													var v349 = v303;
													var v350 = v304;
													var v351 = v305;
													var v352 = v306;
													var v353 = false;
													var v354 = v307;
													if v308 {
														var v355 = f32();
														var v356 = f32();
														var v357 = f32();
														var v358 = f32();
														var v359 = true;
														if (i32(v272.x) >= i32(1u)) {
															let v360 = select(1f, (-1f), (v290 < 0f));
															let v361 = select(1f, (-1f), (v294 < 0f));
															let v362 = select(1f, (-1f), (v298 < 0f));
															let v363 = (abs(v290) - v300);
															let v364 = (abs(v294) - v301);
															let v365 = (abs(v298) - v302);
															let v366 = max(v363, 0f);
															let v367 = max(v364, 0f);
															let v368 = max(v365, 0f);
															let v369 = sqrt((((v366 * v366) + (v367 * v367)) + (v368 * v368)));
															var v370 = f32();
															var v371 = f32();
															var v372 = f32();
															var v373 = f32();
															var v374 = true;
															if (!(v369 > 1e-12f)) {
																var v375 = 0f;
																var v376 = v361;
																var v377 = 0f;
																var v378 = v364;
																if select((!(v364 >= v365)), true, (!(v364 >= v363))) {
																	let v379 = (!(v363 >= v365));
																	v375 = select(0f, v362, v379);
																	v376 = 0f;
																	v377 = select(v360, 0f, v379);
																	v378 = select(v363, v365, v379);
																}
																v370 = v375;
																v371 = v376;
																v372 = v377;
																v373 = v378;
																v374 = false;
															}
															var v380 = v370;
															var v381 = v371;
															var v382 = v372;
															var v383 = v373;
															if v374 {
																let v384 = (1f / v369);
																v380 = ((v362 * v368) * v384);
																v381 = ((v361 * v367) * v384);
																v382 = ((v360 * v366) * v384);
																v383 = v369;
															}
															v355 = v380;
															v356 = v381;
															v357 = v382;
															v358 = v383;
															v359 = false;
														}
														var v385 = false;
														var v386 = v307;
														if v359 {
															v385 = true;
															v386 = (v272.x != 0u);
														}
														v349 = v355;
														v350 = v356;
														v351 = v357;
														v352 = v358;
														v353 = v385;
														v354 = v386;
													}
													var v387 = v349;
													var v388 = v350;
													var v389 = v351;
													var v390 = v352;
													var v391 = v353;
													if v354 {
														v387 = v302;
														v388 = v301;
														v389 = v300;
														v390 = (((v290 * v300) + (v294 * v301)) + (v298 * v302));
														v391 = false;
													}
													var v392 = v390;
													var v393 = v389;
													var v394 = v388;
													var v395 = v387;
													if v391 {
														let v396 = sqrt((((v290 * v290) + (v294 * v294)) + (v298 * v298)));
														let v397 = (v396 > 1e-12f);
														let v398 = (1f / v396);
														v392 = (v396 - v300);
														v393 = select(0f, (v290 * v398), v397);
														v394 = select(1f, (v294 * v398), v397);
														v395 = select(0f, (v298 * v398), v397);
													}
													var v399 = v268;
													if (v392 < v135) {
														let v400 = (((v286 * v393) + (v291 * v394)) + (v295 * v395));
														let v401 = (((v287 * v393) + (v292 * v394)) + (v296 * v395));
														let v402 = (((v289 * v393) + (v293 * v394)) + (v297 * v395));
														let v403 = (((v286 * 0f) + (v291 * 0f)) + (v295 * 0f));
														let v404 = (((v287 * 0f) + (v292 * 0f)) + (v296 * 0f));
														let v405 = (((v289 * 0f) + (v293 * 0f)) + (v297 * 0f));
														var v406 = 0u;
														var v407 = true;
														if (v268 != 0u) {
															let v408 = (v392 * v400);
															let v409 = (v392 * v401);
															let v410 = (v392 * v402);
															var v411 = 0u;
															var v412 = bool();
															var v413 = u32();
															loop {
																let v414 = v411;
																let v415 = v414 * 2u;
																let v416 = stack[v415 * 4u + 131u];
																let v417 = bitcast<f32>(v416);
																var v418 = u32();
																var v419 = true;
																var v420 = v414;
																var v421 = true;
																if (v417 <= v392) {
																	let v422 = stack[v415 * 4u + 128u];
																	let v423 = stack[v415 * 4u + 129u];
																	let v424 = stack[v415 * 4u + 130u];
																	var v425 = u32();
																	var v426 = false;
																	var v427 = true;
																	if (!((v417 - ((v410 * bitcast<f32>(v424)) + ((v408 * bitcast<f32>(v422)) + (v409 * bitcast<f32>(v423))))) <= (abs(v417) * 0.3f))) {
																		let v428 = (v414 + 1u);
																		v425 = v428;
																		v426 = true;
																		v427 = (v428 == v268);
																	}
																	v418 = v425;
																	v419 = v426;
																	v420 = v268;
																	v421 = v427;
																}
																if v421 {
																	v412 = v419;
																	v413 = v420;
																	break;
																}
																else {
																	v411 = v418;
																	continue;
																}
															}
															v406 = v413;
															v407 = v412;
														}
														var v429 = v268;
														if v407 {
															var v430 = v406;
															var v431 = v270;
															var v432 = v405;
															var v433 = v404;
															var v434 = v403;
															var v435 = v392;
															var v436 = v402;
															var v437 = v401;
															var v438 = v400;
															if (v406 < v268) {
																let v439 = (abs(v392) * 0.3f);
																var v440 = v406;
																var v441 = v406;
																var v442 = v270;
																var v443 = v405;
																var v444 = v404;
																var v445 = v403;
																var v446 = v392;
																var v447 = v402;
																var v448 = v401;
																var v449 = v400;
																var v450 = f32();
																var v451 = f32();
																var v452 = f32();
																var v453 = f32();
																var v454 = f32();
																var v455 = f32();
																var v456 = f32();
																var v457 = u32();
																var v458 = u32();
																loop {
																	let v459 = v440;
																	let v460 = v441;
																	let v461 = v442;
																	let v462 = v443;
																	let v463 = v444;
																	let v464 = v445;
																	let v465 = v446;
																	let v466 = v447;
																	let v467 = v448;
																	let v468 = v449;
																	let v469 = v459 * 2u;
																	let v470 = stack[v469 * 4u + 128u];
																	let v471 = bitcast<f32>(v470);
																	let v472 = stack[v469 * 4u + 129u];
																	let v473 = bitcast<f32>(v472);
																	let v474 = stack[v469 * 4u + 130u];
																	let v475 = bitcast<f32>(v474);
																	let v476 = stack[v469 * 4u + 131u];
																	let v477 = bitcast<f32>(v476);
																	var v478 = v468;
																	var v479 = v467;
																	var v480 = v466;
																	var v481 = v465;
																	var v482 = v464;
																	var v483 = v463;
																	var v484 = v462;
																	var v485 = v461;
																	var v486 = v460;
																	if (!((v392 - ((v402 * (v475 * v477)) + ((v400 * (v471 * v477)) + (v401 * (v473 * v477))))) <= v439)) {
																		let v487 = stack[v469 * 4u + 135u];
																		let v488 = stack[v469 * 4u + 134u];
																		let v489 = stack[v469 * 4u + 133u];
																		let v490 = stack[v469 * 4u + 132u];
																		let v491 = v460 * 2u;
																		stack[v491 * 4u + 128u] = bitcast<u32>(v468);
																		stack[v491 * 4u + 129u] = bitcast<u32>(v467);
																		stack[v491 * 4u + 130u] = bitcast<u32>(v466);
																		stack[v491 * 4u + 131u] = bitcast<u32>(v465);
																		stack[v491 * 4u + 132u] = bitcast<u32>(v464);
																		stack[v491 * 4u + 133u] = bitcast<u32>(v463);
																		stack[v491 * 4u + 134u] = bitcast<u32>(v462);
																		stack[v491 * 4u + 135u] = v461;
																		v478 = v471;
																		v479 = v473;
																		v480 = v475;
																		v481 = v477;
																		v482 = bitcast<f32>(v490);
																		v483 = bitcast<f32>(v489);
																		v484 = bitcast<f32>(v488);
																		v485 = v487;
																		v486 = (v460 + 1u);
																	}
																	let v492 = (v459 + 1u);
																	if (v492 == v268) {
																		v450 = v478;
																		v451 = v479;
																		v452 = v480;
																		v453 = v481;
																		v454 = v482;
																		v455 = v483;
																		v456 = v484;
																		v457 = v485;
																		v458 = v486;
																		break;
																	}
																	else {
																		v440 = v492;
																		v441 = v486;
																		v442 = v485;
																		v443 = v484;
																		v444 = v483;
																		v445 = v482;
																		v446 = v481;
																		v447 = v480;
																		v448 = v479;
																		v449 = v478;
																		continue;
																	}
																}
																v430 = v458;
																v431 = v457;
																v432 = v456;
																v433 = v455;
																v434 = v454;
																v435 = v453;
																v436 = v452;
																v437 = v451;
																v438 = v450;
															}
															var v493 = v430;
															if (v430 < 4u) {
																let v494 = v430 * 2u;
																stack[v494 * 4u + 128u] = bitcast<u32>(v438);
																stack[v494 * 4u + 129u] = bitcast<u32>(v437);
																stack[v494 * 4u + 130u] = bitcast<u32>(v436);
																stack[v494 * 4u + 131u] = bitcast<u32>(v435);
																stack[v494 * 4u + 132u] = bitcast<u32>(v434);
																stack[v494 * 4u + 133u] = bitcast<u32>(v433);
																stack[v494 * 4u + 134u] = bitcast<u32>(v432);
																stack[v494 * 4u + 135u] = v431;
																v493 = (v430 + 1u);
															}
															v429 = v493;
														}
														v399 = v429;
													}
													let v495 = colliders_[v271 + 22u];
													let v496 = colliders_[v271 + 23u];
													let v497 = bitcast<f32>(v496.y);
													let v498 = bitcast<f32>(v496.z);
													let v499 = bitcast<f32>(v496.w);
													let v500 = colliders_[v271 + 21u];
													let v501 = (v12 - bitcast<f32>(v500.w));
													let v502 = (v13 - bitcast<f32>(v495.x));
													let v503 = (v14 - bitcast<f32>(v495.y));
													let v504 = (bitcast<f32>(v495.z) + ((v498 * v503) - (v499 * v502)));
													let v505 = (bitcast<f32>(v495.w) + ((v499 * v501) - (v497 * v503)));
													let v506 = (bitcast<f32>(v496.x) + ((v497 * v502) - (v498 * v501)));
													let v507 = colliders_[v271 + 2u];
													let v508 = (bitcast<f32>(v507.z) + (sqrt(((v506 * v506) + ((v504 * v504) + (v505 * v505)))) * 2f));
													let v509 = colliders_[v271 + 24u];
													let v510 = (v392 - (v23 * v508));
													v277 = min(v267, v510);
													v278 = v399;
													v279 = min(v269, (v510 - select(3e+38f, (v146 * v508), (v509.w == 4294967295u))));
												}
												v273 = v277;
												v274 = v278;
												v275 = v279;
												v276 = false;
											}
											var v511 = v275;
											var v512 = v274;
											var v513 = v273;
											var v514 = v266;
											if v276 {
												let v515 = (v266 + 1u);
												let v516 = (v266 - v161);
												if (v516 < 8u) {
													local0[v516] = v270;
												}
												v511 = v269;
												v512 = v268;
												v513 = v267;
												v514 = v515;
											}
											let v517 = (v265 + 1u);
											if (v517 == v206) {
												v261 = v511;
												v262 = v512;
												v263 = v513;
												v264 = v514;
												break;
											}
											else {
												v256 = v517;
												v257 = v514;
												v258 = v513;
												v259 = v512;
												v260 = v511;
												continue;
											}
										}
										v251 = v264;
										v252 = v263;
										v253 = v262;
										v254 = v261;
									}
									v246 = v254;
									v247 = v253;
									v248 = v252;
									v249 = v251;
									v250 = v203;
								}
								var v518 = u32();
								var v519 = u32();
								var v520 = f32();
								var v521 = true;
								if (v204 != 0u) {
									let v522 = (v204 + 4294967295u);
									let v523 = stack[v522 * 2u];
									let v524 = stack[v522 * 2u + 1u];
									v518 = v522;
									v519 = v523;
									v520 = bitcast<f32>(v524);
									v521 = false;
								}
								if v521 {
									v186 = v246;
									v187 = v247;
									v188 = v248;
									v189 = v249;
									v190 = v250;
									break;
								}
								else {
									v178 = v246;
									v179 = v247;
									v180 = v248;
									v181 = v249;
									v182 = v520;
									v183 = v519;
									v184 = v250;
									v185 = v518;
									continue;
								}
							}
							v167 = sqrt(v190);
							v168 = v189;
							v169 = v188;
							v170 = v187;
							v171 = v186;
						}
						v162 = v171;
						v163 = v170;
						v164 = v169;
						v165 = v168;
						v166 = v167;
					}
					var v525 = v164;
					var v526 = v163;
					var v527 = v162;
					if (v165 != v161) {
						let v528 = min(max((v165 + v157), 1u), 8u);
						var v529 = 0u;
						var v530 = v164;
						var v531 = v163;
						var v532 = v162;
						var v533 = f32();
						var v534 = f32();
						var v535 = u32();
						loop {
							let v536 = v529;
							let v537 = v530;
							let v538 = v531;
							let v539 = v532;
							let v540 = local0[v536];
							let v541 = v145 + v540 * 27u;
							let v542 = colliders_[v541 + 18u];
							let v543 = colliders_[v541 + 19u];
							let v544 = colliders_[v541 + 16u];
							let v545 = bitcast<f32>(v544.z);
							let v546 = bitcast<f32>(v544.w);
							let v547 = colliders_[v541 + 17u];
							let v548 = bitcast<f32>(v547.x);
							let v549 = bitcast<f32>(v547.y);
							let v550 = bitcast<f32>(v547.z);
							let v551 = bitcast<f32>(v547.w);
							let v552 = bitcast<f32>(v542.x);
							let v553 = bitcast<f32>(v542.y);
							let v554 = bitcast<f32>(v542.z);
							let v555 = colliders_[v541 + 5u];
							let v556 = bitcast<f32>(v555.x);
							let v557 = bitcast<f32>(v555.y);
							let v558 = bitcast<f32>(v555.z);
							let v559 = bitcast<f32>(v555.w);
							let v560 = colliders_[v541 + 6u];
							let v561 = bitcast<f32>(v560.x);
							let v562 = bitcast<f32>(v560.y);
							let v563 = bitcast<f32>(v560.z);
							let v564 = bitcast<f32>(v560.w);
							let v565 = colliders_[v541 + 7u];
							let v566 = bitcast<f32>(v565.x);
							let v567 = colliders_[v541 + 9u];
							let v568 = bitcast<f32>(v567.z);
							let v569 = bitcast<f32>(v567.w);
							let v570 = colliders_[v541 + 10u];
							let v571 = bitcast<f32>(v570.x);
							let v572 = colliders_[v541 + 8u];
							let v573 = colliders_[v541 + 2u];
							let v574 = (v12 - bitcast<f32>(v542.w));
							let v575 = (v13 - bitcast<f32>(v543.x));
							let v576 = (v14 - bitcast<f32>(v543.y));
							let v577 = (((v574 * v545) + (v575 * v546)) + (v576 * v548));
							let v578 = (((v574 * v549) + (v575 * v550)) + (v576 * v551));
							let v579 = (((v574 * v552) + (v575 * v553)) + (v576 * v554));
							let v580 = select(0f, (v23 + bitcast<f32>(v573.w)), (bitcast<f32>(v573.z) > 0f));
							let v581 = ((v579 * bitcast<f32>(v572.w)) + ((v578 * bitcast<f32>(v572.x)) + (v577 * bitcast<f32>(v565.y))));
							let v582 = ((v579 * bitcast<f32>(v567.x)) + ((v578 * bitcast<f32>(v572.y)) + (v577 * bitcast<f32>(v565.z))));
							let v583 = ((v579 * bitcast<f32>(v567.y)) + ((v578 * bitcast<f32>(v572.z)) + (v577 * bitcast<f32>(v565.w))));
							let v584 = colliders_[v541 + 3u];
							let v585 = colliders_[v541];
							let v586 = v585.x + (v584.x * u32(min(max((bitcast<f32>(v584.y) * v580), 0f), 7f))) * 2u;
							let v587 = pool_[v586];
							let v588 = pool_[v586 + 1u];
							let v589 = (v568 * max(max((bitcast<f32>(v587.x) - v581), ((v581 - bitcast<f32>(v588.x)) + 0f)), 0f));
							let v590 = (v569 * max(max((bitcast<f32>(v587.y) - v582), ((v582 - bitcast<f32>(v588.y)) + 0f)), 0f));
							let v591 = (v571 * max(max((bitcast<f32>(v587.z) - v583), ((v583 - bitcast<f32>(v588.z)) + 0f)), 0f));
							let v592 = (!(v580 == 0f));
							let v593 = (!((((v563 * ((v557 * v562) - (v558 * v561))) + (((v558 * v559) - (v556 * v562)) * v564)) + (((v556 * v561) - (v557 * v559)) * v566)) > 0f));
							var v594 = 0f;
							var v595 = 0u;
							var v596 = false;
							var v597 = 0f;
							var v598 = 0f;
							var v599 = 0f;
							var v600 = v136;
							var v601 = false;
							var v602 = (((v589 * v589) + (v590 * v590)) + (v591 * v591));
							var v603 = (v588.w | (v587.w << 3u));
							var v604 = 3e+38f;
							var v605 = 0u;
							var v606 = f32();
							var v607 = u32();
							var v608 = bool();
							var v609 = f32();
							var v610 = f32();
							var v611 = f32();
							var v612 = f32();
							var v613 = bool();
							var v614 = f32();
							loop {
								let v615 = v594;
								let v616 = v595;
								let v617 = v596;
								let v618 = v597;
								let v619 = v598;
								let v620 = v599;
								let v621 = v600;
								let v622 = v601;
								let v623 = v602;
								let v624 = v603;
								let v625 = v604;
								let v626 = v605;
								let v627 = (v623 < v621);
								let v628 = (v624 & 7u);
								var v629 = v623;
								var v630 = v624;
								var v631 = v625;
								var v632 = v626;
								var v633 = v627;
								var v634 = v628;
								if (v627 & (v628 == 0u)) {
									var v635 = v626;
									var v636 = v625;
									var v637 = v624;
									var v638 = f32();
									var v639 = u32();
									var v640 = bool();
									var v641 = u32();
									var v642 = u32();
									var v643 = f32();
									loop {
										let v644 = v635;
										let v645 = v636;
										let v646 = v637;
										let v647 = v586 + (v646 >> 3u) * 2u;
										let v648 = pool_[v647];
										let v649 = pool_[v647 + 1u];
										let v650 = (v649.w | (v648.w << 3u));
										let v651 = (v568 * max(max((bitcast<f32>(v648.x) - v581), ((v581 - bitcast<f32>(v649.x)) + 0f)), 0f));
										let v652 = (v569 * max(max((bitcast<f32>(v648.y) - v582), ((v582 - bitcast<f32>(v649.y)) + 0f)), 0f));
										let v653 = (v571 * max(max((bitcast<f32>(v648.z) - v583), ((v583 - bitcast<f32>(v649.z)) + 0f)), 0f));
										let v654 = (((v651 * v651) + (v652 * v652)) + (v653 * v653));
										let v655 = pool_[v647 + 2u];
										let v656 = pool_[v647 + 3u];
										let v657 = (v656.w | (v655.w << 3u));
										let v658 = (v568 * max(max((bitcast<f32>(v655.x) - v581), ((v581 - bitcast<f32>(v656.x)) + 0f)), 0f));
										let v659 = (v569 * max(max((bitcast<f32>(v655.y) - v582), ((v582 - bitcast<f32>(v656.y)) + 0f)), 0f));
										let v660 = (v571 * max(max((bitcast<f32>(v655.z) - v583), ((v583 - bitcast<f32>(v656.z)) + 0f)), 0f));
										let v661 = (((v658 * v658) + (v659 * v659)) + (v660 * v660));
										let v662 = (v654 <= v661);
										let v663 = select(v654, v661, v662);
										let v664 = select(v657, v650, v662);
										let v665 = select(v661, v654, v662);
										var v666 = f32();
										var v667 = true;
										if (!(v663 < v621)) {
											v666 = min(v663, v645);
											v667 = false;
										}
										var v668 = v666;
										var v669 = v644;
										if v667 {
											stack[v644 * 2u] = select(v650, v657, v662);
											stack[v644 * 2u + 1u] = bitcast<u32>(v663);
											v668 = v645;
											v669 = (v644 + 1u);
										}
										let v670 = (v665 < v621);
										let v671 = (v664 & 7u);
										if (!(v670 & (v671 == 0u))) {
											v638 = v668;
											v639 = v669;
											v640 = v670;
											v641 = v671;
											v642 = v664;
											v643 = v665;
											break;
										}
										else {
											v635 = v669;
											v636 = v668;
											v637 = v664;
											continue;
										}
									}
									v629 = v643;
									v630 = v642;
									v631 = v638;
									v632 = v639;
									v633 = v640;
									v634 = v641;
								}
								var v672 = f32();
								var v673 = true;
								if (!v633) {
									v672 = min(v629, v631);
									v673 = false;
								}
								var v674 = v615;
								var v675 = v616;
								var v676 = v617;
								var v677 = v618;
								var v678 = v619;
								var v679 = v620;
								var v680 = v621;
								var v681 = v622;
								var v682 = v672;
								if v673 {
									var v683 = v622;
									var v684 = v621;
									var v685 = v620;
									var v686 = v619;
									var v687 = v618;
									var v688 = v617;
									var v689 = v616;
									var v690 = v615;
									if (v634 != 0u) {
										let v691 = (v630 >> 3u);
										let v692 = colliders_[v541];
										var v693 = 0u;
										var v694 = v621;
										var v695 = v620;
										var v696 = v619;
										var v697 = v618;
										var v698 = v617;
										var v699 = v616;
										var v700 = v615;
										var v701 = f32();
										var v702 = u32();
										var v703 = bool();
										var v704 = f32();
										var v705 = f32();
										var v706 = f32();
										var v707 = f32();
										loop {
											let v708 = v693;
											let v709 = v694;
											let v710 = v695;
											let v711 = v696;
											let v712 = v697;
											let v713 = v698;
											let v714 = v699;
											let v715 = v700;
											let v716 = (v708 + v691);
											let v717 = (v716 * 3u);
											let v718 = v692.z + v717;
											let v719 = pool_[v718];
											let v720 = bitcast<f32>(v719.x);
											let v721 = bitcast<f32>(v719.y);
											let v722 = bitcast<f32>(v719.z);
											let v723 = pool_[v718 + 1u];
											let v724 = bitcast<f32>(v723.x);
											let v725 = bitcast<f32>(v723.y);
											let v726 = bitcast<f32>(v723.z);
											let v727 = pool_[v718 + 2u];
											let v728 = bitcast<f32>(v727.x);
											let v729 = bitcast<f32>(v727.y);
											let v730 = bitcast<f32>(v727.z);
											var v731 = v720;
											var v732 = v721;
											var v733 = v722;
											var v734 = v724;
											var v735 = v725;
											var v736 = v726;
											var v737 = v728;
											var v738 = v729;
											var v739 = v730;
											if v592 {
												let v740 = colliders_[v541 + 2u];
												let v741 = v740.x + v717;
												let v742 = pool_[v741];
												let v743 = pool_[v741 + 1u];
												let v744 = pool_[v741 + 2u];
												v731 = (v720 - (v580 * bitcast<f32>(v742.x)));
												v732 = (v721 - (v580 * bitcast<f32>(v742.y)));
												v733 = (v722 - (v580 * bitcast<f32>(v742.z)));
												v734 = (v724 - (v580 * bitcast<f32>(v743.x)));
												v735 = (v725 - (v580 * bitcast<f32>(v743.y)));
												v736 = (v726 - (v580 * bitcast<f32>(v743.z)));
												v737 = (v728 - (v580 * bitcast<f32>(v744.x)));
												v738 = (v729 - (v580 * bitcast<f32>(v744.y)));
												v739 = (v730 - (v580 * bitcast<f32>(v744.z)));
											}
											let v745 = (v731 - v581);
											let v746 = (v732 - v582);
											let v747 = (v733 - v583);
											let v748 = (v734 - v581);
											let v749 = (v735 - v582);
											let v750 = (v736 - v583);
											let v751 = (v737 - v581);
											let v752 = (v738 - v582);
											let v753 = (v739 - v583);
											let v754 = (v568 * max(max(min(min(v745, v748), v751), (0f - max(max(v745, v748), v751))), 0f));
											let v755 = (v569 * max(max(min(min(v746, v749), v752), (0f - max(max(v746, v749), v752))), 0f));
											let v756 = (v571 * max(max(min(min(v747, v750), v753), (0f - max(max(v747, v750), v753))), 0f));
											var v757 = v715;
											var v758 = v714;
											var v759 = v713;
											var v760 = v712;
											var v761 = v711;
											var v762 = v710;
											var v763 = v709;
											if (!((((v754 * v754) + (v755 * v755)) + (v756 * v756)) >= v709)) {
												let v764 = (((v556 * v745) + (v559 * v746)) + (v563 * v747));
												let v765 = (((v557 * v745) + (v561 * v746)) + (v564 * v747));
												let v766 = (((v558 * v745) + (v562 * v746)) + (v566 * v747));
												let v767 = (((v556 * v748) + (v559 * v749)) + (v563 * v750));
												let v768 = (((v557 * v748) + (v561 * v749)) + (v564 * v750));
												let v769 = (((v558 * v748) + (v562 * v749)) + (v566 * v750));
												let v770 = (((v556 * v751) + (v559 * v752)) + (v563 * v753));
												let v771 = (((v557 * v751) + (v561 * v752)) + (v564 * v753));
												let v772 = (((v558 * v751) + (v562 * v752)) + (v566 * v753));
												let v773 = (v767 - v764);
												let v774 = (v768 - v765);
												let v775 = (v769 - v766);
												let v776 = (v770 - v767);
												let v777 = (v771 - v768);
												let v778 = (v772 - v769);
												let v779 = (v764 - v770);
												let v780 = (v765 - v771);
												let v781 = (v766 - v772);
												let v782 = ((v774 * v778) - (v775 * v777));
												let v783 = ((v775 * v776) - (v773 * v778));
												let v784 = ((v773 * v777) - (v774 * v776));
												let v785 = inverseSqrt((((v784 * v784) + ((v782 * v782) + (v783 * v783))) + 1e-30f));
												let v786 = (v782 * v785);
												let v787 = (v783 * v785);
												let v788 = (v784 * v785);
												let v789 = ((v766 * v788) + ((v764 * v786) + (v765 * v787)));
												let v790 = (-v789);
												var v791 = v709;
												var v792 = v710;
												var v793 = v711;
												var v794 = v712;
												var v795 = v713;
												var v796 = v714;
												var v797 = v715;
												if (!((v789 * v789) >= v709)) {
													let v798 = ((((((v764 * v774) - (v765 * v773)) * v788) + ((((v765 * v775) - (v766 * v774)) * v786) + (((v766 * v773) - (v764 * v775)) * v787))) > 0f) & (((((v767 * v777) - (v768 * v776)) * v788) + ((((v768 * v778) - (v769 * v777)) * v786) + (((v769 * v776) - (v767 * v778)) * v787))) > 0f));
													var v799 = f32();
													var v800 = f32();
													var v801 = f32();
													var v802 = false;
													var v803 = true;
													if (!((((((v770 * v780) - (v771 * v779)) * v788) + ((((v771 * v781) - (v772 * v780)) * v786) + (((v772 * v779) - (v770 * v781)) * v787))) > 0f) & v798)) {
														let v804 = min(max(((-((v766 * v775) + ((v764 * v773) + (v765 * v774)))) / (((v775 * v775) + ((v773 * v773) + (v774 * v774))) + 1e-36f)), 0f), 1f);
														let v805 = (v764 + (v773 * v804));
														let v806 = (v765 + (v774 * v804));
														let v807 = (v766 + (v775 * v804));
														let v808 = min(max(((-((v769 * v778) + ((v767 * v776) + (v768 * v777)))) / (((v778 * v778) + ((v776 * v776) + (v777 * v777))) + 1e-36f)), 0f), 1f);
														let v809 = (v767 + (v776 * v808));
														let v810 = (v768 + (v777 * v808));
														let v811 = (v769 + (v778 * v808));
														let v812 = (((v807 * v807) + ((v805 * v805) + (v806 * v806))) < ((v811 * v811) + ((v809 * v809) + (v810 * v810))));
														let v813 = select(v809, v805, v812);
														let v814 = select(v810, v806, v812);
														let v815 = select(v811, v807, v812);
														let v816 = min(max(((-((v772 * v781) + ((v770 * v779) + (v771 * v780)))) / (((v781 * v781) + ((v779 * v779) + (v780 * v780))) + 1e-36f)), 0f), 1f);
														let v817 = (v770 + (v779 * v816));
														let v818 = (v771 + (v780 * v816));
														let v819 = (v772 + (v781 * v816));
														let v820 = (((v815 * v815) + ((v813 * v813) + (v814 * v814))) < ((v819 * v819) + ((v817 * v817) + (v818 * v818))));
														let v821 = select(v817, v813, v820);
														let v822 = select(v818, v814, v820);
														let v823 = select(v819, v815, v820);
														v799 = (-v823);
														v800 = (-v822);
														v801 = (-v821);
														v802 = (((v823 * v823) + ((v821 * v821) + (v822 * v822))) < v709);
														v803 = false;
													}
													var v824 = v799;
													var v825 = v800;
													var v826 = v801;
													var v827 = v802;
													if v803 {
														v824 = (v788 * v790);
														v825 = (v787 * v790);
														v826 = (v786 * v790);
														v827 = true;
													}
													var v828 = v709;
													var v829 = v710;
													var v830 = v711;
													var v831 = v712;
													var v832 = v713;
													var v833 = v714;
													var v834 = v715;
													if v827 {
														let v835 = (((v786 * v826) + (v787 * v825)) + (v788 * v824));
														let v836 = (((v826 * v826) + (v825 * v825)) + (v824 * v824));
														let v837 = (v836 > 1e-24f);
														let v838 = select(v786, v826, v837);
														let v839 = select(v787, v825, v837);
														let v840 = select(v788, v824, v837);
														var v841 = 0f;
														if ((v835 * v835) > (v836 * 0.9f)) {
															let v842 = v718 + u32((v593 != (!(v835 > 0f))));
															let v843 = pool_[v842];
															v841 = bitcast<f32>(v843.w);
														}
														v828 = v836;
														v829 = v838;
														v830 = v839;
														v831 = v840;
														v832 = true;
														v833 = v716;
														v834 = v841;
													}
													v791 = v828;
													v792 = v829;
													v793 = v830;
													v794 = v831;
													v795 = v832;
													v796 = v833;
													v797 = v834;
												}
												v757 = v797;
												v758 = v796;
												v759 = v795;
												v760 = v794;
												v761 = v793;
												v762 = v792;
												v763 = v791;
											}
											let v844 = (v708 + 1u);
											if (v844 == v634) {
												v701 = v757;
												v702 = v758;
												v703 = v759;
												v704 = v760;
												v705 = v761;
												v706 = v762;
												v707 = v763;
												break;
											}
											else {
												v693 = v844;
												v694 = v763;
												v695 = v762;
												v696 = v761;
												v697 = v760;
												v698 = v759;
												v699 = v758;
												v700 = v757;
												continue;
											}
										}
										v683 = true;
										v684 = v707;
										v685 = v706;
										v686 = v705;
										v687 = v704;
										v688 = v703;
										v689 = v702;
										v690 = v701;
									}
									v674 = v690;
									v675 = v689;
									v676 = v688;
									v677 = v687;
									v678 = v686;
									v679 = v685;
									v680 = v684;
									v681 = v683;
									v682 = v631;
								}
								var v845 = u32();
								var v846 = u32();
								var v847 = f32();
								var v848 = true;
								if (v632 != 0u) {
									let v849 = (v632 + 4294967295u);
									let v850 = stack[v849 * 2u];
									let v851 = stack[v849 * 2u + 1u];
									v845 = v849;
									v846 = v850;
									v847 = bitcast<f32>(v851);
									v848 = false;
								}
								if v848 {
									v606 = v674;
									v607 = v675;
									v608 = v676;
									v609 = v677;
									v610 = v678;
									v611 = v679;
									v612 = v680;
									v613 = v681;
									v614 = v682;
									break;
								}
								else {
									v594 = v674;
									v595 = v675;
									v596 = v676;
									v597 = v677;
									v598 = v678;
									v599 = v679;
									v600 = v680;
									v601 = v681;
									v602 = v847;
									v603 = v846;
									v604 = v682;
									v605 = v845;
									continue;
								}
							}
							let v852 = select(select(max(sqrt(v614), v135), v135, v613), sqrt(v612), v608);
							let v853 = inverseSqrt((((v609 * v609) + ((v610 * v610) + (v611 * v611))) + 1e-30f));
							let v854 = (v611 * v853);
							let v855 = (v610 * v853);
							let v856 = (v609 * v853);
							let v857 = min(min(v568, v569), v571);
							let v858 = max(max((((v556 * v556) + (v557 * v557)) + (v558 * v558)), (((v559 * v559) + (v561 * v561)) + (v562 * v562))), (((v563 * v563) + (v564 * v564)) + (v566 * v566)));
							let v859 = (select(0f, v857, ((v857 * v857) > (v858 * 0.6f))) * v606);
							var v860 = v538;
							if (v852 < v135) {
								let v861 = ((v552 * v856) + ((v545 * v854) + (v549 * v855)));
								let v862 = ((v553 * v856) + ((v546 * v854) + (v550 * v855)));
								let v863 = ((v554 * v856) + ((v548 * v854) + (v551 * v855)));
								let v864 = (((v545 * 0f) + (v549 * 0f)) + (v552 * 0f));
								let v865 = (((v546 * 0f) + (v550 * 0f)) + (v553 * 0f));
								let v866 = (((v548 * 0f) + (v551 * 0f)) + (v554 * 0f));
								let v867 = ((v607 << 12u) | v540);
								var v868 = 0u;
								var v869 = true;
								if (v538 != 0u) {
									let v870 = (v852 * v861);
									let v871 = (v852 * v862);
									let v872 = (v852 * v863);
									var v873 = 0u;
									var v874 = bool();
									var v875 = u32();
									loop {
										let v876 = v873;
										let v877 = v876 * 2u;
										let v878 = stack[v877 * 4u + 131u];
										let v879 = bitcast<f32>(v878);
										var v880 = u32();
										var v881 = true;
										var v882 = v876;
										var v883 = true;
										if (v879 <= v852) {
											let v884 = stack[v877 * 4u + 128u];
											let v885 = stack[v877 * 4u + 129u];
											let v886 = stack[v877 * 4u + 130u];
											var v887 = u32();
											var v888 = false;
											var v889 = true;
											if (!((v879 - ((v872 * bitcast<f32>(v886)) + ((v870 * bitcast<f32>(v884)) + (v871 * bitcast<f32>(v885))))) <= (abs(v879) * 0.3f))) {
												let v890 = (v876 + 1u);
												v887 = v890;
												v888 = true;
												v889 = (v890 == v538);
											}
											v880 = v887;
											v881 = v888;
											v882 = v538;
											v883 = v889;
										}
										if v883 {
											v874 = v881;
											v875 = v882;
											break;
										}
										else {
											v873 = v880;
											continue;
										}
									}
									v868 = v875;
									v869 = v874;
								}
								var v891 = v538;
								if v869 {
									var v892 = v868;
									var v893 = v867;
									var v894 = v866;
									var v895 = v865;
									var v896 = v864;
									var v897 = v852;
									var v898 = v863;
									var v899 = v862;
									var v900 = v861;
									if (v868 < v538) {
										let v901 = (abs(v852) * 0.3f);
										var v902 = v868;
										var v903 = v868;
										var v904 = v867;
										var v905 = v866;
										var v906 = v865;
										var v907 = v864;
										var v908 = v852;
										var v909 = v863;
										var v910 = v862;
										var v911 = v861;
										var v912 = f32();
										var v913 = f32();
										var v914 = f32();
										var v915 = f32();
										var v916 = f32();
										var v917 = f32();
										var v918 = f32();
										var v919 = u32();
										var v920 = u32();
										loop {
											let v921 = v902;
											let v922 = v903;
											let v923 = v904;
											let v924 = v905;
											let v925 = v906;
											let v926 = v907;
											let v927 = v908;
											let v928 = v909;
											let v929 = v910;
											let v930 = v911;
											let v931 = v921 * 2u;
											let v932 = stack[v931 * 4u + 128u];
											let v933 = bitcast<f32>(v932);
											let v934 = stack[v931 * 4u + 129u];
											let v935 = bitcast<f32>(v934);
											let v936 = stack[v931 * 4u + 130u];
											let v937 = bitcast<f32>(v936);
											let v938 = stack[v931 * 4u + 131u];
											let v939 = bitcast<f32>(v938);
											var v940 = v930;
											var v941 = v929;
											var v942 = v928;
											var v943 = v927;
											var v944 = v926;
											var v945 = v925;
											var v946 = v924;
											var v947 = v923;
											var v948 = v922;
											if (!((v852 - ((v863 * (v937 * v939)) + ((v861 * (v933 * v939)) + (v862 * (v935 * v939))))) <= v901)) {
												let v949 = stack[v931 * 4u + 135u];
												let v950 = stack[v931 * 4u + 134u];
												let v951 = stack[v931 * 4u + 133u];
												let v952 = stack[v931 * 4u + 132u];
												let v953 = v922 * 2u;
												stack[v953 * 4u + 128u] = bitcast<u32>(v930);
												stack[v953 * 4u + 129u] = bitcast<u32>(v929);
												stack[v953 * 4u + 130u] = bitcast<u32>(v928);
												stack[v953 * 4u + 131u] = bitcast<u32>(v927);
												stack[v953 * 4u + 132u] = bitcast<u32>(v926);
												stack[v953 * 4u + 133u] = bitcast<u32>(v925);
												stack[v953 * 4u + 134u] = bitcast<u32>(v924);
												stack[v953 * 4u + 135u] = v923;
												v940 = v933;
												v941 = v935;
												v942 = v937;
												v943 = v939;
												v944 = bitcast<f32>(v952);
												v945 = bitcast<f32>(v951);
												v946 = bitcast<f32>(v950);
												v947 = v949;
												v948 = (v922 + 1u);
											}
											let v954 = (v921 + 1u);
											if (v954 == v538) {
												v912 = v940;
												v913 = v941;
												v914 = v942;
												v915 = v943;
												v916 = v944;
												v917 = v945;
												v918 = v946;
												v919 = v947;
												v920 = v948;
												break;
											}
											else {
												v902 = v954;
												v903 = v948;
												v904 = v947;
												v905 = v946;
												v906 = v945;
												v907 = v944;
												v908 = v943;
												v909 = v942;
												v910 = v941;
												v911 = v940;
												continue;
											}
										}
										v892 = v920;
										v893 = v919;
										v894 = v918;
										v895 = v917;
										v896 = v916;
										v897 = v915;
										v898 = v914;
										v899 = v913;
										v900 = v912;
									}
									var v955 = v892;
									if (v892 < 4u) {
										let v956 = v892 * 2u;
										stack[v956 * 4u + 128u] = bitcast<u32>(v900);
										stack[v956 * 4u + 129u] = bitcast<u32>(v899);
										stack[v956 * 4u + 130u] = bitcast<u32>(v898);
										stack[v956 * 4u + 131u] = bitcast<u32>(v897);
										stack[v956 * 4u + 132u] = bitcast<u32>(v896);
										stack[v956 * 4u + 133u] = bitcast<u32>(v895);
										stack[v956 * 4u + 134u] = bitcast<u32>(v894);
										stack[v956 * 4u + 135u] = v893;
										v955 = (v892 + 1u);
									}
									v891 = v955;
								}
								let v957 = colliders_[v541 + 3u];
								let v958 = bitcast<f32>(v957.z);
								let v959 = max((v958 * 2f), v147);
								let v960 = select(v959, v135, ((!(v958 > 0f)) | (!(v959 < v135))));
								var v961 = v891;
								if (!select((v859 > (v852 + v960)), true, (v852 >= v960))) {
									let v962 = (v960 * v960);
									let v963 = (v852 * (-0.7f));
									let v964 = (abs(v852) * 0.3f);
									let v965 = (v852 * v854);
									let v966 = (v852 * v855);
									let v967 = (v852 * v856);
									var v968 = v856;
									var v969 = v855;
									var v970 = v854;
									var v971 = v852;
									var v972 = v856;
									var v973 = v855;
									var v974 = v854;
									var v975 = v852;
									var v976 = v891;
									var v977 = 1u;
									var v978 = u32();
									loop {
										let v979 = v968;
										let v980 = v969;
										let v981 = v970;
										let v982 = v971;
										let v983 = v972;
										let v984 = v973;
										let v985 = v974;
										let v986 = v975;
										let v987 = v976;
										let v988 = v977;
										let v989 = colliders_[v541 + 5u];
										let v990 = bitcast<f32>(v989.x);
										let v991 = bitcast<f32>(v989.y);
										let v992 = bitcast<f32>(v989.z);
										let v993 = bitcast<f32>(v989.w);
										let v994 = colliders_[v541 + 6u];
										let v995 = bitcast<f32>(v994.x);
										let v996 = bitcast<f32>(v994.y);
										let v997 = bitcast<f32>(v994.z);
										let v998 = bitcast<f32>(v994.w);
										let v999 = colliders_[v541 + 7u];
										let v1000 = bitcast<f32>(v999.x);
										let v1001 = bitcast<f32>(v999.y);
										let v1002 = bitcast<f32>(v999.z);
										let v1003 = bitcast<f32>(v999.w);
										let v1004 = colliders_[v541 + 8u];
										let v1005 = bitcast<f32>(v1004.x);
										let v1006 = bitcast<f32>(v1004.y);
										let v1007 = bitcast<f32>(v1004.z);
										let v1008 = bitcast<f32>(v1004.w);
										let v1009 = colliders_[v541 + 9u];
										let v1010 = bitcast<f32>(v1009.x);
										let v1011 = bitcast<f32>(v1009.y);
										let v1012 = bitcast<f32>(v1009.z);
										let v1013 = bitcast<f32>(v1009.w);
										let v1014 = colliders_[v541 + 10u];
										let v1015 = bitcast<f32>(v1014.x);
										let v1016 = colliders_[v541 + 2u];
										let v1017 = (((v854 * v990) + (v855 * v991)) + (v856 * v992));
										let v1018 = (((v854 * v993) + (v855 * v995)) + (v856 * v996));
										let v1019 = (((v854 * v997) + (v855 * v998)) + (v856 * v1000));
										let v1020 = (((v985 * v990) + (v984 * v991)) + (v983 * v992));
										let v1021 = (((v985 * v993) + (v984 * v995)) + (v983 * v996));
										let v1022 = (((v985 * v997) + (v984 * v998)) + (v983 * v1000));
										let v1023 = (((v981 * v990) + (v980 * v991)) + (v979 * v992));
										let v1024 = (((v981 * v993) + (v980 * v995)) + (v979 * v996));
										let v1025 = (((v981 * v997) + (v980 * v998)) + (v979 * v1000));
										let v1026 = select(0f, (v23 + bitcast<f32>(v1016.w)), (bitcast<f32>(v1016.z) > 0f));
										let v1027 = (((v577 * v1001) + (v578 * v1005)) + (v579 * v1008));
										let v1028 = (((v577 * v1002) + (v578 * v1006)) + (v579 * v1010));
										let v1029 = (((v577 * v1003) + (v578 * v1007)) + (v579 * v1011));
										let v1030 = colliders_[v541 + 3u];
										let v1031 = colliders_[v541];
										let v1032 = v1031.x + (v1030.x * u32(min(max((bitcast<f32>(v1030.y) * v1026), 0f), 7f))) * 2u;
										let v1033 = pool_[v1032];
										let v1034 = pool_[v1032 + 1u];
										let v1035 = bitcast<f32>(v1034.x);
										let v1036 = bitcast<f32>(v1034.y);
										let v1037 = bitcast<f32>(v1034.z);
										let v1038 = (v1034.w | (v1033.w << 3u));
										let v1039 = (bitcast<f32>(v1033.x) - v1027);
										let v1040 = (bitcast<f32>(v1033.y) - v1028);
										let v1041 = (bitcast<f32>(v1033.z) - v1029);
										let v1042 = (v1035 - v1027);
										let v1043 = (v1036 - v1028);
										let v1044 = (v1037 - v1029);
										var v1045 = 3e+38f;
										if (!(((max((v1017 * v1039), (v1017 * v1042)) + max((v1018 * v1040), (v1018 * v1043))) + max((v1019 * v1041), (v1019 * v1044))) <= v963)) {
											let v1046 = (v988 > 1u);
											var v1047 = (!v1046);
											if v1046 {
												v1047 = (!(((max((v1020 * v1039), (v1020 * v1042)) + max((v1021 * v1040), (v1021 * v1043))) + max((v1022 * v1041), (v1022 * v1044))) <= (v986 * (-0.7f))));
											}
											var v1048 = 3e+38f;
											if v1047 {
												let v1049 = (v988 > 2u);
												var v1050 = (!v1049);
												if v1049 {
													v1050 = (!(((max((v1023 * v1039), (v1023 * v1042)) + max((v1024 * v1040), (v1024 * v1043))) + max((v1025 * v1041), (v1025 * v1044))) <= (v982 * (-0.7f))));
												}
												var v1051 = 3e+38f;
												if v1050 {
													let v1052 = (v1012 * max(max(v1039, ((v1027 - v1035) + 0f)), 0f));
													let v1053 = (v1013 * max(max(v1040, ((v1028 - v1036) + 0f)), 0f));
													let v1054 = (v1015 * max(max(v1041, ((v1029 - v1037) + 0f)), 0f));
													v1051 = (((v1052 * v1052) + (v1053 * v1053)) + (v1054 * v1054));
												}
												v1048 = v1051;
											}
											v1045 = v1048;
										}
										let v1055 = (!(v1026 == 0f));
										let v1056 = (v988 > 1u);
										let v1057 = (!v1056);
										let v1058 = (v986 * (-0.7f));
										let v1059 = (v988 > 2u);
										let v1060 = (!v1059);
										let v1061 = (v982 * (-0.7f));
										let v1062 = (abs(v986) * 0.3f);
										let v1063 = (abs(v982) * 0.3f);
										let v1064 = (v985 * v986);
										let v1065 = (v984 * v986);
										let v1066 = (v983 * v986);
										let v1067 = (v981 * v982);
										let v1068 = (v980 * v982);
										let v1069 = (v979 * v982);
										var v1070 = 0u;
										var v1071 = false;
										var v1072 = 0f;
										var v1073 = 0f;
										var v1074 = 0f;
										var v1075 = v962;
										var v1076 = false;
										var v1077 = v1045;
										var v1078 = v1038;
										var v1079 = 3e+38f;
										var v1080 = 0u;
										var v1081 = u32();
										var v1082 = bool();
										var v1083 = f32();
										var v1084 = f32();
										var v1085 = f32();
										var v1086 = f32();
										var v1087 = bool();
										var v1088 = f32();
										loop {
											let v1089 = v1070;
											let v1090 = v1071;
											let v1091 = v1072;
											let v1092 = v1073;
											let v1093 = v1074;
											let v1094 = v1075;
											let v1095 = v1076;
											let v1096 = v1077;
											let v1097 = v1078;
											let v1098 = v1079;
											let v1099 = v1080;
											let v1100 = (v1096 < v1094);
											let v1101 = (v1097 & 7u);
											var v1102 = v1096;
											var v1103 = v1097;
											var v1104 = v1098;
											var v1105 = v1099;
											var v1106 = v1100;
											var v1107 = v1101;
											if (v1100 & (v1101 == 0u)) {
												var v1108 = v1099;
												var v1109 = v1098;
												var v1110 = v1097;
												var v1111 = f32();
												var v1112 = u32();
												var v1113 = bool();
												var v1114 = u32();
												var v1115 = u32();
												var v1116 = f32();
												loop {
													let v1117 = v1108;
													let v1118 = v1109;
													let v1119 = v1110;
													let v1120 = v1032 + (v1119 >> 3u) * 2u;
													let v1121 = pool_[v1120];
													let v1122 = pool_[v1120 + 1u];
													let v1123 = bitcast<f32>(v1122.x);
													let v1124 = bitcast<f32>(v1122.y);
													let v1125 = bitcast<f32>(v1122.z);
													let v1126 = (v1122.w | (v1121.w << 3u));
													let v1127 = (bitcast<f32>(v1121.x) - v1027);
													let v1128 = (bitcast<f32>(v1121.y) - v1028);
													let v1129 = (bitcast<f32>(v1121.z) - v1029);
													let v1130 = (v1123 - v1027);
													let v1131 = (v1124 - v1028);
													let v1132 = (v1125 - v1029);
													var v1133 = 3e+38f;
													if (!(((max((v1017 * v1127), (v1017 * v1130)) + max((v1018 * v1128), (v1018 * v1131))) + max((v1019 * v1129), (v1019 * v1132))) <= v963)) {
														var v1134 = v1057;
														if v1056 {
															v1134 = (!(((max((v1020 * v1127), (v1020 * v1130)) + max((v1021 * v1128), (v1021 * v1131))) + max((v1022 * v1129), (v1022 * v1132))) <= v1058));
														}
														var v1135 = 3e+38f;
														if v1134 {
															var v1136 = v1060;
															if v1059 {
																v1136 = (!(((max((v1023 * v1127), (v1023 * v1130)) + max((v1024 * v1128), (v1024 * v1131))) + max((v1025 * v1129), (v1025 * v1132))) <= v1061));
															}
															var v1137 = 3e+38f;
															if v1136 {
																let v1138 = (v1012 * max(max(v1127, ((v1027 - v1123) + 0f)), 0f));
																let v1139 = (v1013 * max(max(v1128, ((v1028 - v1124) + 0f)), 0f));
																let v1140 = (v1015 * max(max(v1129, ((v1029 - v1125) + 0f)), 0f));
																v1137 = (((v1138 * v1138) + (v1139 * v1139)) + (v1140 * v1140));
															}
															v1135 = v1137;
														}
														v1133 = v1135;
													}
													let v1141 = pool_[v1120 + 2u];
													let v1142 = pool_[v1120 + 3u];
													let v1143 = bitcast<f32>(v1142.x);
													let v1144 = bitcast<f32>(v1142.y);
													let v1145 = bitcast<f32>(v1142.z);
													let v1146 = (v1142.w | (v1141.w << 3u));
													let v1147 = (bitcast<f32>(v1141.x) - v1027);
													let v1148 = (bitcast<f32>(v1141.y) - v1028);
													let v1149 = (bitcast<f32>(v1141.z) - v1029);
													let v1150 = (v1143 - v1027);
													let v1151 = (v1144 - v1028);
													let v1152 = (v1145 - v1029);
													var v1153 = 3e+38f;
													if (!(((max((v1017 * v1147), (v1017 * v1150)) + max((v1018 * v1148), (v1018 * v1151))) + max((v1019 * v1149), (v1019 * v1152))) <= v963)) {
														var v1154 = v1057;
														if v1056 {
															v1154 = (!(((max((v1020 * v1147), (v1020 * v1150)) + max((v1021 * v1148), (v1021 * v1151))) + max((v1022 * v1149), (v1022 * v1152))) <= v1058));
														}
														var v1155 = 3e+38f;
														if v1154 {
															var v1156 = v1060;
															if v1059 {
																v1156 = (!(((max((v1023 * v1147), (v1023 * v1150)) + max((v1024 * v1148), (v1024 * v1151))) + max((v1025 * v1149), (v1025 * v1152))) <= v1061));
															}
															var v1157 = 3e+38f;
															if v1156 {
																let v1158 = (v1012 * max(max(v1147, ((v1027 - v1143) + 0f)), 0f));
																let v1159 = (v1013 * max(max(v1148, ((v1028 - v1144) + 0f)), 0f));
																let v1160 = (v1015 * max(max(v1149, ((v1029 - v1145) + 0f)), 0f));
																v1157 = (((v1158 * v1158) + (v1159 * v1159)) + (v1160 * v1160));
															}
															v1155 = v1157;
														}
														v1153 = v1155;
													}
													let v1161 = (v1133 <= v1153);
													let v1162 = select(v1133, v1153, v1161);
													let v1163 = select(v1146, v1126, v1161);
													let v1164 = select(v1153, v1133, v1161);
													var v1165 = f32();
													var v1166 = true;
													if (!(v1162 < v1094)) {
														v1165 = min(v1162, v1118);
														v1166 = false;
													}
													var v1167 = v1165;
													var v1168 = v1117;
													if v1166 {
														stack[v1117 * 2u] = select(v1126, v1146, v1161);
														stack[v1117 * 2u + 1u] = bitcast<u32>(v1162);
														v1167 = v1118;
														v1168 = (v1117 + 1u);
													}
													let v1169 = (v1164 < v1094);
													let v1170 = (v1163 & 7u);
													if (!(v1169 & (v1170 == 0u))) {
														v1111 = v1167;
														v1112 = v1168;
														v1113 = v1169;
														v1114 = v1170;
														v1115 = v1163;
														v1116 = v1164;
														break;
													}
													else {
														v1108 = v1168;
														v1109 = v1167;
														v1110 = v1163;
														continue;
													}
												}
												v1102 = v1116;
												v1103 = v1115;
												v1104 = v1111;
												v1105 = v1112;
												v1106 = v1113;
												v1107 = v1114;
											}
											var v1171 = f32();
											var v1172 = true;
											if (!v1106) {
												v1171 = min(v1102, v1104);
												v1172 = false;
											}
											var v1173 = v1089;
											var v1174 = v1090;
											var v1175 = v1091;
											var v1176 = v1092;
											var v1177 = v1093;
											var v1178 = v1094;
											var v1179 = v1095;
											var v1180 = v1171;
											if v1172 {
												var v1181 = v1095;
												var v1182 = v1094;
												var v1183 = v1093;
												var v1184 = v1092;
												var v1185 = v1091;
												var v1186 = v1090;
												var v1187 = v1089;
												if (v1107 != 0u) {
													let v1188 = (v1103 >> 3u);
													let v1189 = colliders_[v541];
													var v1190 = 0u;
													var v1191 = v1094;
													var v1192 = v1093;
													var v1193 = v1092;
													var v1194 = v1091;
													var v1195 = v1090;
													var v1196 = v1089;
													var v1197 = u32();
													var v1198 = bool();
													var v1199 = f32();
													var v1200 = f32();
													var v1201 = f32();
													var v1202 = f32();
													loop {
														let v1203 = v1190;
														let v1204 = v1191;
														let v1205 = v1192;
														let v1206 = v1193;
														let v1207 = v1194;
														let v1208 = v1195;
														let v1209 = v1196;
														let v1210 = (v1203 + v1188);
														let v1211 = (v1210 * 3u);
														let v1212 = v1189.z + v1211;
														let v1213 = pool_[v1212];
														let v1214 = bitcast<f32>(v1213.x);
														let v1215 = bitcast<f32>(v1213.y);
														let v1216 = bitcast<f32>(v1213.z);
														let v1217 = pool_[v1212 + 1u];
														let v1218 = bitcast<f32>(v1217.x);
														let v1219 = bitcast<f32>(v1217.y);
														let v1220 = bitcast<f32>(v1217.z);
														let v1221 = pool_[v1212 + 2u];
														let v1222 = bitcast<f32>(v1221.x);
														let v1223 = bitcast<f32>(v1221.y);
														let v1224 = bitcast<f32>(v1221.z);
														var v1225 = v1214;
														var v1226 = v1215;
														var v1227 = v1216;
														var v1228 = v1218;
														var v1229 = v1219;
														var v1230 = v1220;
														var v1231 = v1222;
														var v1232 = v1223;
														var v1233 = v1224;
														if v1055 {
															let v1234 = colliders_[v541 + 2u];
															let v1235 = v1234.x + v1211;
															let v1236 = pool_[v1235];
															let v1237 = pool_[v1235 + 1u];
															let v1238 = pool_[v1235 + 2u];
															v1225 = (v1214 - (v1026 * bitcast<f32>(v1236.x)));
															v1226 = (v1215 - (v1026 * bitcast<f32>(v1236.y)));
															v1227 = (v1216 - (v1026 * bitcast<f32>(v1236.z)));
															v1228 = (v1218 - (v1026 * bitcast<f32>(v1237.x)));
															v1229 = (v1219 - (v1026 * bitcast<f32>(v1237.y)));
															v1230 = (v1220 - (v1026 * bitcast<f32>(v1237.z)));
															v1231 = (v1222 - (v1026 * bitcast<f32>(v1238.x)));
															v1232 = (v1223 - (v1026 * bitcast<f32>(v1238.y)));
															v1233 = (v1224 - (v1026 * bitcast<f32>(v1238.z)));
														}
														let v1239 = (v1225 - v1027);
														let v1240 = (v1226 - v1028);
														let v1241 = (v1227 - v1029);
														let v1242 = (v1228 - v1027);
														let v1243 = (v1229 - v1028);
														let v1244 = (v1230 - v1029);
														let v1245 = (v1231 - v1027);
														let v1246 = (v1232 - v1028);
														let v1247 = (v1233 - v1029);
														let v1248 = max(max((((v1017 * v1239) + (v1018 * v1240)) + (v1019 * v1241)), (((v1017 * v1242) + (v1018 * v1243)) + (v1019 * v1244))), (((v1017 * v1245) + (v1018 * v1246)) + (v1019 * v1247)));
														var v1249 = v1209;
														var v1250 = v1208;
														var v1251 = v1207;
														var v1252 = v1206;
														var v1253 = v1205;
														var v1254 = v1204;
														if (!(v1248 <= v963)) {
															var v1255 = v1057;
															if v1056 {
																let v1256 = max(max((((v1020 * v1239) + (v1021 * v1240)) + (v1022 * v1241)), (((v1020 * v1242) + (v1021 * v1243)) + (v1022 * v1244))), (((v1020 * v1245) + (v1021 * v1246)) + (v1022 * v1247)));
																v1255 = (!(v1256 <= v1058));
															}
															var v1257 = v1204;
															var v1258 = v1205;
															var v1259 = v1206;
															var v1260 = v1207;
															var v1261 = v1208;
															var v1262 = v1209;
															if v1255 {
																var v1263 = v1060;
																if v1059 {
																	let v1264 = max(max((((v1023 * v1239) + (v1024 * v1240)) + (v1025 * v1241)), (((v1023 * v1242) + (v1024 * v1243)) + (v1025 * v1244))), (((v1023 * v1245) + (v1024 * v1246)) + (v1025 * v1247)));
																	v1263 = (!(v1264 <= v1061));
																}
																var v1265 = v1204;
																var v1266 = v1205;
																var v1267 = v1206;
																var v1268 = v1207;
																var v1269 = v1208;
																var v1270 = v1209;
																if v1263 {
																	let v1271 = (v1012 * max(max(min(min(v1239, v1242), v1245), (0f - max(max(v1239, v1242), v1245))), 0f));
																	let v1272 = (v1013 * max(max(min(min(v1240, v1243), v1246), (0f - max(max(v1240, v1243), v1246))), 0f));
																	let v1273 = (v1015 * max(max(min(min(v1241, v1244), v1247), (0f - max(max(v1241, v1244), v1247))), 0f));
																	var v1274 = v1204;
																	var v1275 = v1205;
																	var v1276 = v1206;
																	var v1277 = v1207;
																	var v1278 = v1208;
																	var v1279 = v1209;
																	if (!((((v1271 * v1271) + (v1272 * v1272)) + (v1273 * v1273)) >= v1204)) {
																		let v1280 = (((v990 * v1239) + (v993 * v1240)) + (v997 * v1241));
																		let v1281 = (((v991 * v1239) + (v995 * v1240)) + (v998 * v1241));
																		let v1282 = (((v992 * v1239) + (v996 * v1240)) + (v1000 * v1241));
																		let v1283 = (((v990 * v1242) + (v993 * v1243)) + (v997 * v1244));
																		let v1284 = (((v991 * v1242) + (v995 * v1243)) + (v998 * v1244));
																		let v1285 = (((v992 * v1242) + (v996 * v1243)) + (v1000 * v1244));
																		let v1286 = (((v990 * v1245) + (v993 * v1246)) + (v997 * v1247));
																		let v1287 = (((v991 * v1245) + (v995 * v1246)) + (v998 * v1247));
																		let v1288 = (((v992 * v1245) + (v996 * v1246)) + (v1000 * v1247));
																		let v1289 = (v1283 - v1280);
																		let v1290 = (v1284 - v1281);
																		let v1291 = (v1285 - v1282);
																		let v1292 = (v1286 - v1283);
																		let v1293 = (v1287 - v1284);
																		let v1294 = (v1288 - v1285);
																		let v1295 = (v1280 - v1286);
																		let v1296 = (v1281 - v1287);
																		let v1297 = (v1282 - v1288);
																		let v1298 = ((v1290 * v1294) - (v1291 * v1293));
																		let v1299 = ((v1291 * v1292) - (v1289 * v1294));
																		let v1300 = ((v1289 * v1293) - (v1290 * v1292));
																		let v1301 = inverseSqrt((((v1300 * v1300) + ((v1298 * v1298) + (v1299 * v1299))) + 1e-30f));
																		let v1302 = (v1298 * v1301);
																		let v1303 = (v1299 * v1301);
																		let v1304 = (v1300 * v1301);
																		let v1305 = ((v1282 * v1304) + ((v1280 * v1302) + (v1281 * v1303)));
																		let v1306 = (-v1305);
																		var v1307 = v1204;
																		var v1308 = v1205;
																		var v1309 = v1206;
																		var v1310 = v1207;
																		var v1311 = v1208;
																		var v1312 = v1209;
																		if (!((v1305 * v1305) >= v1204)) {
																			let v1313 = ((((((v1280 * v1290) - (v1281 * v1289)) * v1304) + ((((v1281 * v1291) - (v1282 * v1290)) * v1302) + (((v1282 * v1289) - (v1280 * v1291)) * v1303))) > 0f) & (((((v1283 * v1293) - (v1284 * v1292)) * v1304) + ((((v1284 * v1294) - (v1285 * v1293)) * v1302) + (((v1285 * v1292) - (v1283 * v1294)) * v1303))) > 0f));
																			let v1314 = ((((((v1286 * v1296) - (v1287 * v1295)) * v1304) + ((((v1287 * v1297) - (v1288 * v1296)) * v1302) + (((v1288 * v1295) - (v1286 * v1297)) * v1303))) > 0f) & v1313);
																			var v1315 = f32();
																			var v1316 = f32();
																			var v1317 = f32();
																			var v1318 = false;
																			var v1319 = true;
																			if (!v1314) {
																				let v1320 = min(max(((-((v1282 * v1291) + ((v1280 * v1289) + (v1281 * v1290)))) / (((v1291 * v1291) + ((v1289 * v1289) + (v1290 * v1290))) + 1e-36f)), 0f), 1f);
																				let v1321 = (v1280 + (v1289 * v1320));
																				let v1322 = (v1281 + (v1290 * v1320));
																				let v1323 = (v1282 + (v1291 * v1320));
																				let v1324 = min(max(((-((v1285 * v1294) + ((v1283 * v1292) + (v1284 * v1293)))) / (((v1294 * v1294) + ((v1292 * v1292) + (v1293 * v1293))) + 1e-36f)), 0f), 1f);
																				let v1325 = (v1283 + (v1292 * v1324));
																				let v1326 = (v1284 + (v1293 * v1324));
																				let v1327 = (v1285 + (v1294 * v1324));
																				let v1328 = (((v1323 * v1323) + ((v1321 * v1321) + (v1322 * v1322))) < ((v1327 * v1327) + ((v1325 * v1325) + (v1326 * v1326))));
																				let v1329 = select(v1325, v1321, v1328);
																				let v1330 = select(v1326, v1322, v1328);
																				let v1331 = select(v1327, v1323, v1328);
																				let v1332 = min(max(((-((v1288 * v1297) + ((v1286 * v1295) + (v1287 * v1296)))) / (((v1297 * v1297) + ((v1295 * v1295) + (v1296 * v1296))) + 1e-36f)), 0f), 1f);
																				let v1333 = (v1286 + (v1295 * v1332));
																				let v1334 = (v1287 + (v1296 * v1332));
																				let v1335 = (v1288 + (v1297 * v1332));
																				let v1336 = (((v1331 * v1331) + ((v1329 * v1329) + (v1330 * v1330))) < ((v1335 * v1335) + ((v1333 * v1333) + (v1334 * v1334))));
																				let v1337 = select(v1333, v1329, v1336);
																				let v1338 = select(v1334, v1330, v1336);
																				let v1339 = select(v1335, v1331, v1336);
																				v1315 = (-v1339);
																				v1316 = (-v1338);
																				v1317 = (-v1337);
																				v1318 = (((v1339 * v1339) + ((v1337 * v1337) + (v1338 * v1338))) < v1204);
																				v1319 = false;
																			}
																			var v1340 = v1315;
																			var v1341 = v1316;
																			var v1342 = v1317;
																			var v1343 = v1318;
																			if v1319 {
																				v1340 = (v1304 * v1306);
																				v1341 = (v1303 * v1306);
																				v1342 = (v1302 * v1306);
																				v1343 = true;
																			}
																			var v1344 = v1204;
																			var v1345 = v1205;
																			var v1346 = v1206;
																			var v1347 = v1207;
																			var v1348 = v1208;
																			var v1349 = v1209;
																			if v1343 {
																				var v1350 = v1204;
																				var v1351 = v1205;
																				var v1352 = v1206;
																				var v1353 = v1207;
																				var v1354 = v1208;
																				var v1355 = v1209;
																				if (!((v852 - (((v854 * v1342) + (v855 * v1341)) + (v856 * v1340))) <= v964)) {
																					var v1356 = v1057;
																					if v1056 {
																						v1356 = (!((v986 - (((v985 * v1342) + (v984 * v1341)) + (v983 * v1340))) <= v1062));
																					}
																					var v1357 = v1204;
																					var v1358 = v1205;
																					var v1359 = v1206;
																					var v1360 = v1207;
																					var v1361 = v1208;
																					var v1362 = v1209;
																					if v1356 {
																						var v1363 = v1060;
																						if v1059 {
																							v1363 = (!((v982 - (((v981 * v1342) + (v980 * v1341)) + (v979 * v1340))) <= v1063));
																						}
																						var v1364 = v1204;
																						var v1365 = v1205;
																						var v1366 = v1206;
																						var v1367 = v1207;
																						var v1368 = v1208;
																						var v1369 = v1209;
																						if v1363 {
																							let v1370 = (((v1302 * v1342) + (v1303 * v1341)) + (v1304 * v1340));
																							let v1371 = (v1370 < 0f);
																							let v1372 = abs(v1370);
																							let v1373 = ((v856 * v1304) + ((v854 * v1302) + (v855 * v1303)));
																							let v1374 = select(v1373, (-v1373), v1371);
																							var v1375 = v1204;
																							var v1376 = v1205;
																							var v1377 = v1206;
																							var v1378 = v1207;
																							var v1379 = v1208;
																							var v1380 = v1209;
																							if select((!(v1372 >= v852)), true, (!(v1374 > 0.85f))) {
																								let v1381 = (v965 - v1342);
																								let v1382 = (v966 - v1341);
																								let v1383 = (v967 - v1340);
																								let v1384 = ((((v1003 * v1381) + (v1007 * v1382)) + (v1011 * v1383)) * 0f);
																								let v1385 = ((((v1002 * v1381) + (v1006 * v1382)) + (v1010 * v1383)) * 0f);
																								let v1386 = ((((v1001 * v1381) + (v1005 * v1382)) + (v1008 * v1383)) * 0f);
																								var v1387 = v1204;
																								var v1388 = v1205;
																								var v1389 = v1206;
																								var v1390 = v1207;
																								var v1391 = v1208;
																								var v1392 = v1209;
																								if (!((2f - (v1374 * 2f)) < ((v1384 * v1384) + ((v1386 * v1386) + (v1385 * v1385))))) {
																									var v1393 = true;
																									if v1056 {
																										let v1394 = ((v983 * v1304) + ((v985 * v1302) + (v984 * v1303)));
																										let v1395 = select(v1394, (-v1394), v1371);
																										var v1396 = false;
																										if select((!(v1372 >= v986)), true, (!(v1395 > 0.85f))) {
																											let v1397 = (v1064 - v1342);
																											let v1398 = (v1065 - v1341);
																											let v1399 = (v1066 - v1340);
																											let v1400 = ((((v1003 * v1397) + (v1007 * v1398)) + (v1011 * v1399)) * 0f);
																											let v1401 = ((((v1002 * v1397) + (v1006 * v1398)) + (v1010 * v1399)) * 0f);
																											let v1402 = ((((v1001 * v1397) + (v1005 * v1398)) + (v1008 * v1399)) * 0f);
																											v1396 = (!((2f - (v1395 * 2f)) < ((v1400 * v1400) + ((v1402 * v1402) + (v1401 * v1401)))));
																										}
																										v1393 = v1396;
																									}
																									var v1403 = v1204;
																									var v1404 = v1205;
																									var v1405 = v1206;
																									var v1406 = v1207;
																									var v1407 = v1208;
																									var v1408 = v1209;
																									if v1393 {
																										var v1409 = true;
																										if v1059 {
																											let v1410 = ((v979 * v1304) + ((v981 * v1302) + (v980 * v1303)));
																											let v1411 = select(v1410, (-v1410), v1371);
																											var v1412 = false;
																											if select((!(v1372 >= v982)), true, (!(v1411 > 0.85f))) {
																												let v1413 = (v1067 - v1342);
																												let v1414 = (v1068 - v1341);
																												let v1415 = (v1069 - v1340);
																												let v1416 = ((((v1003 * v1413) + (v1007 * v1414)) + (v1011 * v1415)) * 0f);
																												let v1417 = ((((v1002 * v1413) + (v1006 * v1414)) + (v1010 * v1415)) * 0f);
																												let v1418 = ((((v1001 * v1413) + (v1005 * v1414)) + (v1008 * v1415)) * 0f);
																												v1412 = (!((2f - (v1411 * 2f)) < ((v1416 * v1416) + ((v1418 * v1418) + (v1417 * v1417)))));
																											}
																											v1409 = v1412;
																										}
																										var v1419 = v1204;
																										var v1420 = v1205;
																										var v1421 = v1206;
																										var v1422 = v1207;
																										var v1423 = v1208;
																										var v1424 = v1209;
																										if v1409 {
																											let v1425 = (((v1342 * v1342) + (v1341 * v1341)) + (v1340 * v1340));
																											let v1426 = (v1425 > 1e-24f);
																											v1419 = v1425;
																											v1420 = select(v1302, v1342, v1426);
																											v1421 = select(v1303, v1341, v1426);
																											v1422 = select(v1304, v1340, v1426);
																											v1423 = true;
																											v1424 = v1210;
																										}
																										v1403 = v1419;
																										v1404 = v1420;
																										v1405 = v1421;
																										v1406 = v1422;
																										v1407 = v1423;
																										v1408 = v1424;
																									}
																									v1387 = v1403;
																									v1388 = v1404;
																									v1389 = v1405;
																									v1390 = v1406;
																									v1391 = v1407;
																									v1392 = v1408;
																								}
																								v1375 = v1387;
																								v1376 = v1388;
																								v1377 = v1389;
																								v1378 = v1390;
																								v1379 = v1391;
																								v1380 = v1392;
																							}
																							v1364 = v1375;
																							v1365 = v1376;
																							v1366 = v1377;
																							v1367 = v1378;
																							v1368 = v1379;
																							v1369 = v1380;
																						}
																						v1357 = v1364;
																						v1358 = v1365;
																						v1359 = v1366;
																						v1360 = v1367;
																						v1361 = v1368;
																						v1362 = v1369;
																					}
																					v1350 = v1357;
																					v1351 = v1358;
																					v1352 = v1359;
																					v1353 = v1360;
																					v1354 = v1361;
																					v1355 = v1362;
																				}
																				v1344 = v1350;
																				v1345 = v1351;
																				v1346 = v1352;
																				v1347 = v1353;
																				v1348 = v1354;
																				v1349 = v1355;
																			}
																			v1307 = v1344;
																			v1308 = v1345;
																			v1309 = v1346;
																			v1310 = v1347;
																			v1311 = v1348;
																			v1312 = v1349;
																		}
																		v1274 = v1307;
																		v1275 = v1308;
																		v1276 = v1309;
																		v1277 = v1310;
																		v1278 = v1311;
																		v1279 = v1312;
																	}
																	v1265 = v1274;
																	v1266 = v1275;
																	v1267 = v1276;
																	v1268 = v1277;
																	v1269 = v1278;
																	v1270 = v1279;
																}
																v1257 = v1265;
																v1258 = v1266;
																v1259 = v1267;
																v1260 = v1268;
																v1261 = v1269;
																v1262 = v1270;
															}
															v1249 = v1262;
															v1250 = v1261;
															v1251 = v1260;
															v1252 = v1259;
															v1253 = v1258;
															v1254 = v1257;
														}
														let v1427 = (v1203 + 1u);
														if (v1427 == v1107) {
															v1197 = v1249;
															v1198 = v1250;
															v1199 = v1251;
															v1200 = v1252;
															v1201 = v1253;
															v1202 = v1254;
															break;
														}
														else {
															v1190 = v1427;
															v1191 = v1254;
															v1192 = v1253;
															v1193 = v1252;
															v1194 = v1251;
															v1195 = v1250;
															v1196 = v1249;
															continue;
														}
													}
													v1181 = true;
													v1182 = v1202;
													v1183 = v1201;
													v1184 = v1200;
													v1185 = v1199;
													v1186 = v1198;
													v1187 = v1197;
												}
												v1173 = v1187;
												v1174 = v1186;
												v1175 = v1185;
												v1176 = v1184;
												v1177 = v1183;
												v1178 = v1182;
												v1179 = v1181;
												v1180 = v1104;
											}
											var v1428 = u32();
											var v1429 = u32();
											var v1430 = f32();
											var v1431 = true;
											if (v1105 != 0u) {
												let v1432 = (v1105 + 4294967295u);
												let v1433 = stack[v1432 * 2u];
												let v1434 = stack[v1432 * 2u + 1u];
												v1428 = v1432;
												v1429 = v1433;
												v1430 = bitcast<f32>(v1434);
												v1431 = false;
											}
											if v1431 {
												v1081 = v1173;
												v1082 = v1174;
												v1083 = v1175;
												v1084 = v1176;
												v1085 = v1177;
												v1086 = v1178;
												v1087 = v1179;
												v1088 = v1180;
												break;
											}
											else {
												v1070 = v1173;
												v1071 = v1174;
												v1072 = v1175;
												v1073 = v1176;
												v1074 = v1177;
												v1075 = v1178;
												v1076 = v1179;
												v1077 = v1430;
												v1078 = v1429;
												v1079 = v1180;
												v1080 = v1428;
												continue;
											}
										}
										let v1435 = select(select(max(sqrt(v1088), v960), v960, v1087), sqrt(v1086), v1082);
										let v1436 = inverseSqrt((((v1083 * v1083) + ((v1084 * v1084) + (v1085 * v1085))) + 1e-30f));
										let v1437 = (v1085 * v1436);
										let v1438 = (v1084 * v1436);
										let v1439 = (v1083 * v1436);
										var v1440 = u32();
										var v1441 = v987;
										var v1442 = f32();
										var v1443 = f32();
										var v1444 = f32();
										var v1445 = f32();
										var v1446 = true;
										if (v1435 < v960) {
											let v1447 = colliders_[v541 + 16u];
											let v1448 = bitcast<f32>(v1447.z);
											let v1449 = bitcast<f32>(v1447.w);
											let v1450 = colliders_[v541 + 17u];
											let v1451 = bitcast<f32>(v1450.x);
											let v1452 = bitcast<f32>(v1450.y);
											let v1453 = bitcast<f32>(v1450.z);
											let v1454 = bitcast<f32>(v1450.w);
											let v1455 = colliders_[v541 + 18u];
											let v1456 = bitcast<f32>(v1455.x);
											let v1457 = bitcast<f32>(v1455.y);
											let v1458 = bitcast<f32>(v1455.z);
											let v1459 = (((v1437 * v1448) + (v1438 * v1452)) + (v1439 * v1456));
											let v1460 = (((v1437 * v1449) + (v1438 * v1453)) + (v1439 * v1457));
											let v1461 = (((v1437 * v1451) + (v1438 * v1454)) + (v1439 * v1458));
											let v1462 = (((v1448 * 0f) + (v1452 * 0f)) + (v1456 * 0f));
											let v1463 = (((v1449 * 0f) + (v1453 * 0f)) + (v1457 * 0f));
											let v1464 = (((v1451 * 0f) + (v1454 * 0f)) + (v1458 * 0f));
											let v1465 = ((v1081 << 12u) | v540);
											let v1466 = (v1435 * v1459);
											let v1467 = (v1435 * v1460);
											let v1468 = (v1435 * v1461);
											let v1469 = max(v987, 1u);
											var v1470 = 0u;
											var v1471 = bool();
											var v1472 = u32();
											loop {
												let v1473 = v1470;
												let v1474 = v1473 * 2u;
												let v1475 = stack[v1474 * 4u + 131u];
												let v1476 = bitcast<f32>(v1475);
												var v1477 = u32();
												var v1478 = true;
												var v1479 = v1473;
												var v1480 = true;
												if (v1476 <= v1435) {
													let v1481 = stack[v1474 * 4u + 128u];
													let v1482 = stack[v1474 * 4u + 129u];
													let v1483 = stack[v1474 * 4u + 130u];
													var v1484 = u32();
													var v1485 = false;
													var v1486 = true;
													if (!((v1476 - ((v1468 * bitcast<f32>(v1483)) + ((v1466 * bitcast<f32>(v1481)) + (v1467 * bitcast<f32>(v1482))))) <= (abs(v1476) * 0.3f))) {
														let v1487 = (v1473 + 1u);
														v1484 = v1487;
														v1485 = true;
														v1486 = (v1487 == v1469);
													}
													v1477 = v1484;
													v1478 = v1485;
													v1479 = v1469;
													v1480 = v1486;
												}
												if v1480 {
													v1471 = v1478;
													v1472 = v1479;
													break;
												}
												else {
													v1470 = v1477;
													continue;
												}
											}
											var v1488 = v987;
											if v1471 {
												var v1489 = v1472;
												var v1490 = v1465;
												var v1491 = v1464;
												var v1492 = v1463;
												var v1493 = v1462;
												var v1494 = v1435;
												var v1495 = v1461;
												var v1496 = v1460;
												var v1497 = v1459;
												if (v1472 < v987) {
													let v1498 = (abs(v1435) * 0.3f);
													var v1499 = v1472;
													var v1500 = v1472;
													var v1501 = v1465;
													var v1502 = v1464;
													var v1503 = v1463;
													var v1504 = v1462;
													var v1505 = v1435;
													var v1506 = v1461;
													var v1507 = v1460;
													var v1508 = v1459;
													var v1509 = f32();
													var v1510 = f32();
													var v1511 = f32();
													var v1512 = f32();
													var v1513 = f32();
													var v1514 = f32();
													var v1515 = f32();
													var v1516 = u32();
													var v1517 = u32();
													loop {
														let v1518 = v1499;
														let v1519 = v1500;
														let v1520 = v1501;
														let v1521 = v1502;
														let v1522 = v1503;
														let v1523 = v1504;
														let v1524 = v1505;
														let v1525 = v1506;
														let v1526 = v1507;
														let v1527 = v1508;
														let v1528 = v1518 * 2u;
														let v1529 = stack[v1528 * 4u + 128u];
														let v1530 = bitcast<f32>(v1529);
														let v1531 = stack[v1528 * 4u + 129u];
														let v1532 = bitcast<f32>(v1531);
														let v1533 = stack[v1528 * 4u + 130u];
														let v1534 = bitcast<f32>(v1533);
														let v1535 = stack[v1528 * 4u + 131u];
														let v1536 = bitcast<f32>(v1535);
														var v1537 = v1527;
														var v1538 = v1526;
														var v1539 = v1525;
														var v1540 = v1524;
														var v1541 = v1523;
														var v1542 = v1522;
														var v1543 = v1521;
														var v1544 = v1520;
														var v1545 = v1519;
														if (!((v1435 - ((v1461 * (v1534 * v1536)) + ((v1459 * (v1530 * v1536)) + (v1460 * (v1532 * v1536))))) <= v1498)) {
															let v1546 = stack[v1528 * 4u + 135u];
															let v1547 = stack[v1528 * 4u + 134u];
															let v1548 = stack[v1528 * 4u + 133u];
															let v1549 = stack[v1528 * 4u + 132u];
															let v1550 = v1519 * 2u;
															stack[v1550 * 4u + 128u] = bitcast<u32>(v1527);
															stack[v1550 * 4u + 129u] = bitcast<u32>(v1526);
															stack[v1550 * 4u + 130u] = bitcast<u32>(v1525);
															stack[v1550 * 4u + 131u] = bitcast<u32>(v1524);
															stack[v1550 * 4u + 132u] = bitcast<u32>(v1523);
															stack[v1550 * 4u + 133u] = bitcast<u32>(v1522);
															stack[v1550 * 4u + 134u] = bitcast<u32>(v1521);
															stack[v1550 * 4u + 135u] = v1520;
															v1537 = v1530;
															v1538 = v1532;
															v1539 = v1534;
															v1540 = v1536;
															v1541 = bitcast<f32>(v1549);
															v1542 = bitcast<f32>(v1548);
															v1543 = bitcast<f32>(v1547);
															v1544 = v1546;
															v1545 = (v1519 + 1u);
														}
														let v1551 = (v1518 + 1u);
														if (v1551 == v987) {
															v1509 = v1537;
															v1510 = v1538;
															v1511 = v1539;
															v1512 = v1540;
															v1513 = v1541;
															v1514 = v1542;
															v1515 = v1543;
															v1516 = v1544;
															v1517 = v1545;
															break;
														}
														else {
															v1499 = v1551;
															v1500 = v1545;
															v1501 = v1544;
															v1502 = v1543;
															v1503 = v1542;
															v1504 = v1541;
															v1505 = v1540;
															v1506 = v1539;
															v1507 = v1538;
															v1508 = v1537;
															continue;
														}
													}
													v1489 = v1517;
													v1490 = v1516;
													v1491 = v1515;
													v1492 = v1514;
													v1493 = v1513;
													v1494 = v1512;
													v1495 = v1511;
													v1496 = v1510;
													v1497 = v1509;
												}
												var v1552 = v1489;
												if (v1489 < 4u) {
													let v1553 = v1489 * 2u;
													stack[v1553 * 4u + 128u] = bitcast<u32>(v1497);
													stack[v1553 * 4u + 129u] = bitcast<u32>(v1496);
													stack[v1553 * 4u + 130u] = bitcast<u32>(v1495);
													stack[v1553 * 4u + 131u] = bitcast<u32>(v1494);
													stack[v1553 * 4u + 132u] = bitcast<u32>(v1493);
													stack[v1553 * 4u + 133u] = bitcast<u32>(v1492);
													stack[v1553 * 4u + 134u] = bitcast<u32>(v1491);
													stack[v1553 * 4u + 135u] = v1490;
													v1552 = (v1489 + 1u);
												}
												v1488 = v1552;
											}
											var v1554 = v983;
											var v1555 = v984;
											var v1556 = v985;
											var v1557 = v986;
											if (v988 == 1u) {
												v1554 = v1439;
												v1555 = v1438;
												v1556 = v1437;
												v1557 = v1435;
											}
											let v1558 = (v988 + 1u);
											v1440 = v1558;
											v1441 = v1488;
											v1442 = v1557;
											v1443 = v1556;
											v1444 = v1555;
											v1445 = v1554;
											v1446 = (v1558 == 4u);
										}
										if v1446 {
											v978 = v1441;
											break;
										}
										else {
											v968 = v1439;
											v969 = v1438;
											v970 = v1437;
											v971 = v1435;
											v972 = v1445;
											v973 = v1444;
											v974 = v1443;
											v975 = v1442;
											v976 = v1441;
											v977 = v1440;
											continue;
										}
									}
									v961 = v978;
								}
								v860 = v961;
							}
							let v1559 = colliders_[v541 + 22u];
							let v1560 = colliders_[v541 + 23u];
							let v1561 = bitcast<f32>(v1560.y);
							let v1562 = bitcast<f32>(v1560.z);
							let v1563 = bitcast<f32>(v1560.w);
							let v1564 = colliders_[v541 + 21u];
							let v1565 = (v12 - bitcast<f32>(v1564.w));
							let v1566 = (v13 - bitcast<f32>(v1559.x));
							let v1567 = (v14 - bitcast<f32>(v1559.y));
							let v1568 = (bitcast<f32>(v1559.z) + ((v1562 * v1567) - (v1563 * v1566)));
							let v1569 = (bitcast<f32>(v1559.w) + ((v1563 * v1565) - (v1561 * v1567)));
							let v1570 = (bitcast<f32>(v1560.x) + ((v1561 * v1566) - (v1562 * v1565)));
							let v1571 = colliders_[v541 + 2u];
							let v1572 = (bitcast<f32>(v1571.z) + (sqrt(((v1570 * v1570) + ((v1568 * v1568) + (v1569 * v1569)))) * 2f));
							let v1573 = colliders_[v541 + 24u];
							let v1574 = (v852 - (v23 * v1572));
							let v1575 = min(v537, v1574);
							let v1576 = min(v539, (v1574 - select(3e+38f, (v146 * v1572), (v1573.w == 4294967295u))));
							let v1577 = (v536 + 1u);
							if (v1577 == v528) {
								v533 = v1575;
								v534 = v1576;
								v535 = v860;
								break;
							}
							else {
								v529 = v1577;
								v530 = v1575;
								v531 = v860;
								v532 = v1576;
								continue;
							}
						}
						v525 = v533;
						v526 = v535;
						v527 = v534;
					}
					let v1578 = (v161 + 8u);
					if (v165 <= v1578) {
						v153 = v525;
						v154 = v526;
						v155 = v527;
						v156 = v166;
						break;
					}
					else {
						v148 = (v157 + 4294967288u);
						v149 = v527;
						v150 = v526;
						v151 = v525;
						v152 = v1578;
						continue;
					}
				}
				v133 = select(v153, min(v155, v156), (v155 > v135));
				v134 = v154;
			}
			let v1579 = (v134 == 0u);
			let v1580 = (!v1579);
			var v1581 = v38;
			var v1582 = v39;
			var v1583 = v40;
			var v1584 = v41;
			var v1585 = v42;
			var v1586 = v43;
			if v1580 {
				let v1587 = signature_[13u].x;
				let v1588 = (v35 * 1.01f);
				let v1589 = signature_[14u].x;
				var v1590 = 0u;
				var v1591 = v38;
				var v1592 = v39;
				var v1593 = v40;
				var v1594 = v41;
				var v1595 = v42;
				var v1596 = v43;
				var v1597 = f32();
				var v1598 = f32();
				var v1599 = f32();
				var v1600 = f32();
				var v1601 = f32();
				var v1602 = f32();
				loop {
					let v1603 = v1590;
					let v1604 = v1591;
					let v1605 = v1592;
					let v1606 = v1593;
					let v1607 = v1594;
					let v1608 = v1595;
					let v1609 = v1596;
					let v1610 = v1603 * 2u;
					let v1611 = stack[v1610 * 4u + 135u];
					let v1612 = v1587 + (v1611 & 4095u) * 27u;
					let v1613 = colliders_[v1612 + 24u];
					var v1614 = 0f;
					var v1615 = 0f;
					var v1616 = 0f;
					if (v1613.w != 4294967295u) {
						let v1617 = stack[v1610 * 4u + 131u];
						let v1618 = f32((bitcast<f32>(v1617) < v1588));
						let v1619 = v1589 * 2u + v1613.w * 77u;
						let v1620 = bodies_[v1619 + 71u];
						let v1621 = bodies_[v1619 + 72u];
						v1614 = (bitcast<f32>(v1620.y) * v1618);
						v1615 = (bitcast<f32>(v1621.x) * v1618);
						v1616 = (bitcast<f32>(v1621.y) * v1618);
					}
					let v1622 = (v1606 + v1614);
					let v1623 = (v1605 + v1615);
					let v1624 = (v1604 + v1616);
					let v1625 = (v1609 + (v23 * v1614));
					let v1626 = (v1608 + (v23 * v1615));
					let v1627 = (v1607 + (v23 * v1616));
					let v1628 = (v1603 + 1u);
					if (v1628 == v134) {
						v1597 = v1622;
						v1598 = v1623;
						v1599 = v1624;
						v1600 = v1625;
						v1601 = v1626;
						v1602 = v1627;
						break;
					}
					else {
						v1590 = v1628;
						v1591 = v1624;
						v1592 = v1623;
						v1593 = v1622;
						v1594 = v1627;
						v1595 = v1626;
						v1596 = v1625;
						continue;
					}
				}
				v1581 = v1599;
				v1582 = v1598;
				v1583 = v1597;
				v1584 = v1602;
				v1585 = v1601;
				v1586 = v1600;
			}
			let v1629 = min(v134, 2u);
			var v1630 = v1581;
			var v1631 = v1582;
			var v1632 = v1583;
			var v1633 = v1584;
			var v1634 = v1585;
			var v1635 = v1586;
			if v1580 {
				let v1636 = (v35 * 2f);
				let v1637 = signature_[13u].x;
				let v1638 = (v35 * 0.3f);
				let v1639 = signature_[15u].x;
				var v1640 = 0u;
				var v1641 = v1581;
				var v1642 = v1582;
				var v1643 = v1583;
				var v1644 = v1584;
				var v1645 = v1585;
				var v1646 = v1586;
				var v1647 = f32();
				var v1648 = f32();
				var v1649 = f32();
				var v1650 = f32();
				var v1651 = f32();
				var v1652 = f32();
				loop {
					let v1653 = v1640;
					let v1654 = v1641;
					let v1655 = v1642;
					let v1656 = v1643;
					let v1657 = v1644;
					let v1658 = v1645;
					let v1659 = v1646;
					var v1660 = 0u;
					var v1661 = v1654;
					var v1662 = v1655;
					var v1663 = v1656;
					var v1664 = v1657;
					var v1665 = v1658;
					var v1666 = v1659;
					var v1667 = f32();
					var v1668 = f32();
					var v1669 = f32();
					var v1670 = f32();
					var v1671 = f32();
					var v1672 = f32();
					loop {
						let v1673 = v1660;
						let v1674 = v1661;
						let v1675 = v1662;
						let v1676 = v1663;
						let v1677 = v1664;
						let v1678 = v1665;
						let v1679 = v1666;
						let v1680 = v1673 * 2u;
						let v1681 = stack[v1680 * 4u + 128u];
						let v1682 = bitcast<f32>(v1681);
						let v1683 = stack[v1680 * 4u + 129u];
						let v1684 = bitcast<f32>(v1683);
						let v1685 = stack[v1680 * 4u + 130u];
						let v1686 = bitcast<f32>(v1685);
						let v1687 = stack[v1680 * 4u + 131u];
						let v1688 = bitcast<f32>(v1687);
						let v1689 = stack[v1680 * 4u + 135u];
						var v1690 = v1674;
						var v1691 = v1675;
						var v1692 = v1676;
						var v1693 = v1677;
						var v1694 = v1678;
						var v1695 = v1679;
						if (!((v1688 < 0f) | (v1688 > v1636))) {
							let v1696 = (v1689 & 4095u);
							let v1697 = v1637 + v1696 * 27u;
							let v1698 = colliders_[v1697 + 16u];
							let v1699 = colliders_[v1697 + 17u];
							let v1700 = (((v1682 * bitcast<f32>(v1698.z)) + (v1684 * bitcast<f32>(v1698.w))) + (v1686 * bitcast<f32>(v1699.x)));
							let v1701 = (((v1682 * bitcast<f32>(v1699.y)) + (v1684 * bitcast<f32>(v1699.z))) + (v1686 * bitcast<f32>(v1699.w)));
							let v1702 = colliders_[v1697 + 18u];
							let v1703 = (((v1682 * bitcast<f32>(v1702.x)) + (v1684 * bitcast<f32>(v1702.y))) + (v1686 * bitcast<f32>(v1702.z)));
							let v1704 = colliders_[v1697 + 19u];
							let v1705 = bitcast<f32>(v1704.z);
							let v1706 = bitcast<f32>(v1704.w);
							let v1707 = colliders_[v1697 + 20u];
							let v1708 = bitcast<f32>(v1707.x);
							let v1709 = bitcast<f32>(v1707.y);
							let v1710 = bitcast<f32>(v1707.z);
							let v1711 = bitcast<f32>(v1707.w);
							let v1712 = colliders_[v1697 + 21u];
							let v1713 = bitcast<f32>(v1712.x);
							let v1714 = bitcast<f32>(v1712.y);
							let v1715 = bitcast<f32>(v1712.z);
							let v1716 = (((v1700 * v1705) + (v1701 * v1709)) + (v1703 * v1713));
							let v1717 = (((v1700 * v1706) + (v1701 * v1710)) + (v1703 * v1714));
							let v1718 = (((v1700 * v1708) + (v1701 * v1711)) + (v1703 * v1715));
							let v1719 = colliders_[v1697 + 2u];
							let v1720 = (!(bitcast<f32>(v1719.z) == 0f));
							var v1721 = 0f;
							var v1722 = 0f;
							var v1723 = 0f;
							if v1720 {
								let v1724 = colliders_[v1697 + 21u];
								let v1725 = colliders_[v1697 + 22u];
								let v1726 = (v1679 - bitcast<f32>(v1724.w));
								let v1727 = (v1678 - bitcast<f32>(v1725.x));
								let v1728 = (v1677 - bitcast<f32>(v1725.y));
								let v1729 = (((v1705 * v1726) + (v1706 * v1727)) + (v1708 * v1728));
								let v1730 = (((v1709 * v1726) + (v1710 * v1727)) + (v1711 * v1728));
								let v1731 = (((v1713 * v1726) + (v1714 * v1727)) + (v1715 * v1728));
								let v1732 = colliders_[v1697 + 2u];
								let v1733 = bitcast<f32>(v1732.w);
								let v1734 = colliders_[v1697];
								let v1735 = ((v1689 >> 12u) * 3u);
								let v1736 = v1734.z + v1735;
								let v1737 = pool_[v1736];
								let v1738 = bitcast<f32>(v1737.x);
								let v1739 = bitcast<f32>(v1737.y);
								let v1740 = bitcast<f32>(v1737.z);
								let v1741 = pool_[v1736 + 1u];
								let v1742 = bitcast<f32>(v1741.x);
								let v1743 = bitcast<f32>(v1741.y);
								let v1744 = bitcast<f32>(v1741.z);
								let v1745 = pool_[v1736 + 2u];
								let v1746 = bitcast<f32>(v1745.x);
								let v1747 = bitcast<f32>(v1745.y);
								let v1748 = bitcast<f32>(v1745.z);
								var v1749 = v1738;
								var v1750 = v1739;
								var v1751 = v1740;
								var v1752 = v1742;
								var v1753 = v1743;
								var v1754 = v1744;
								var v1755 = v1746;
								var v1756 = v1747;
								var v1757 = v1748;
								if (!(v1733 == 0f)) {
									let v1758 = colliders_[v1697 + 2u];
									let v1759 = v1758.x + v1735;
									let v1760 = pool_[v1759];
									let v1761 = pool_[v1759 + 1u];
									let v1762 = pool_[v1759 + 2u];
									v1749 = (v1738 - (v1733 * bitcast<f32>(v1760.x)));
									v1750 = (v1739 - (v1733 * bitcast<f32>(v1760.y)));
									v1751 = (v1740 - (v1733 * bitcast<f32>(v1760.z)));
									v1752 = (v1742 - (v1733 * bitcast<f32>(v1761.x)));
									v1753 = (v1743 - (v1733 * bitcast<f32>(v1761.y)));
									v1754 = (v1744 - (v1733 * bitcast<f32>(v1761.z)));
									v1755 = (v1746 - (v1733 * bitcast<f32>(v1762.x)));
									v1756 = (v1747 - (v1733 * bitcast<f32>(v1762.y)));
									v1757 = (v1748 - (v1733 * bitcast<f32>(v1762.z)));
								}
								let v1763 = colliders_[v1697 + 7u];
								let v1764 = colliders_[v1697 + 8u];
								let v1765 = colliders_[v1697 + 9u];
								let v1766 = (((v1729 * bitcast<f32>(v1763.y)) + (v1730 * bitcast<f32>(v1764.x))) + (v1731 * bitcast<f32>(v1764.w)));
								let v1767 = (((v1729 * bitcast<f32>(v1763.z)) + (v1730 * bitcast<f32>(v1764.y))) + (v1731 * bitcast<f32>(v1765.x)));
								let v1768 = (((v1729 * bitcast<f32>(v1763.w)) + (v1730 * bitcast<f32>(v1764.z))) + (v1731 * bitcast<f32>(v1765.y)));
								let v1769 = (v1752 - v1749);
								let v1770 = (v1753 - v1750);
								let v1771 = (v1754 - v1751);
								let v1772 = (v1755 - v1749);
								let v1773 = (v1756 - v1750);
								let v1774 = (v1757 - v1751);
								let v1775 = ((v1770 * v1774) - (v1771 * v1773));
								let v1776 = ((v1771 * v1772) - (v1769 * v1774));
								let v1777 = ((v1769 * v1773) - (v1770 * v1772));
								let v1778 = (v1749 - v1766);
								let v1779 = (v1750 - v1767);
								let v1780 = (v1751 - v1768);
								let v1781 = (v1752 - v1766);
								let v1782 = (v1753 - v1767);
								let v1783 = (v1754 - v1768);
								let v1784 = (v1755 - v1766);
								let v1785 = (v1756 - v1767);
								let v1786 = (v1757 - v1768);
								let v1787 = max(((v1777 * ((v1781 * v1785) - (v1784 * v1782))) + ((v1775 * ((v1782 * v1786) - (v1785 * v1783))) + (v1776 * ((v1784 * v1783) - (v1781 * v1786))))), 1e-30f);
								let v1788 = max(((v1777 * ((v1784 * v1779) - (v1778 * v1785))) + ((v1775 * ((v1785 * v1780) - (v1779 * v1786))) + (v1776 * ((v1778 * v1786) - (v1784 * v1780))))), 1e-30f);
								let v1789 = max(((v1777 * ((v1778 * v1782) - (v1781 * v1779))) + ((v1775 * ((v1779 * v1783) - (v1782 * v1780))) + (v1776 * ((v1781 * v1780) - (v1778 * v1783))))), 1e-30f);
								let v1790 = (1f / (v1789 + (v1787 + v1788)));
								let v1791 = (v1787 * v1790);
								let v1792 = (v1788 * v1790);
								let v1793 = (v1789 * v1790);
								let v1794 = colliders_[v1697 + 2u];
								let v1795 = v1794.x + v1735;
								let v1796 = pool_[v1795];
								let v1797 = pool_[v1795 + 1u];
								let v1798 = pool_[v1795 + 2u];
								let v1799 = ((bitcast<f32>(v1798.x) * v1793) + ((bitcast<f32>(v1796.x) * v1791) + (bitcast<f32>(v1797.x) * v1792)));
								let v1800 = ((bitcast<f32>(v1798.y) * v1793) + ((bitcast<f32>(v1796.y) * v1791) + (bitcast<f32>(v1797.y) * v1792)));
								let v1801 = ((bitcast<f32>(v1798.z) * v1793) + ((bitcast<f32>(v1796.z) * v1791) + (bitcast<f32>(v1797.z) * v1792)));
								let v1802 = colliders_[v1697 + 5u];
								let v1803 = colliders_[v1697 + 6u];
								let v1804 = (((bitcast<f32>(v1802.x) * v1799) + (bitcast<f32>(v1802.w) * v1800)) + (v1801 * bitcast<f32>(v1803.z)));
								let v1805 = (((bitcast<f32>(v1802.y) * v1799) + (bitcast<f32>(v1803.x) * v1800)) + (v1801 * bitcast<f32>(v1803.w)));
								let v1806 = (((bitcast<f32>(v1802.z) * v1799) + (bitcast<f32>(v1803.y) * v1800)) + (v1801 * bitcast<f32>(v1763.x)));
								v1721 = (((v1708 * v1804) + (v1711 * v1805)) + (v1715 * v1806));
								v1722 = (((v1706 * v1804) + (v1710 * v1805)) + (v1714 * v1806));
								v1723 = (((v1705 * v1804) + (v1709 * v1805)) + (v1713 * v1806));
							}
							let v1807 = colliders_[v1697 + 18u];
							let v1808 = bitcast<f32>(v1807.w);
							let v1809 = colliders_[v1697 + 19u];
							let v1810 = bitcast<f32>(v1809.x);
							let v1811 = bitcast<f32>(v1809.y);
							let v1812 = (((v1718 * ((v1677 - v14) - (v23 * v1721))) + ((v1716 * ((v1679 - v12) - (v23 * v1723))) + (v1717 * ((v1678 - v13) - (v23 * v1722))))) + ((((v1716 - v1682) * (v12 - v1808)) + ((v1717 - v1684) * (v13 - v1810))) + ((v1718 - v1686) * (v14 - v1811))));
							let v1813 = colliders_[v1697 + 21u];
							let v1814 = bitcast<f32>(v1813.w);
							let v1815 = colliders_[v1697 + 22u];
							let v1816 = bitcast<f32>(v1815.x);
							let v1817 = bitcast<f32>(v1815.y);
							let v1818 = (v1812 - (((v1716 * (v1814 - v1808)) + (v1717 * (v1816 - v1810))) + (v1718 * (v1817 - v1811))));
							let v1819 = colliders_[v1697 + 24u];
							let v1820 = bitcast<f32>(v1819.x);
							let v1821 = bitcast<f32>(v1819.y);
							var v1822 = v35;
							if (!select((v1821 >= 0f), true, (v1820 >= 0f))) {
								let v1823 = colliders_[v1697 + 25u];
								v1822 = select((-3e+38f), v1638, ((v1688 > 0f) & (v1823.x != 0u)));
							}
							let v1824 = ((v1822 - v1688) - v1818);
							var v1825 = v1674;
							var v1826 = v1675;
							var v1827 = v1676;
							var v1828 = v1677;
							var v1829 = v1678;
							var v1830 = v1679;
							if (!(v1824 <= 0f)) {
								let v1831 = (v1679 + (v1716 * v1824));
								let v1832 = (v1678 + (v1717 * v1824));
								let v1833 = (v1677 + (v1718 * v1824));
								let v1834 = colliders_[v1697 + 22u];
								let v1835 = colliders_[v1697 + 23u];
								let v1836 = bitcast<f32>(v1835.y);
								let v1837 = bitcast<f32>(v1835.z);
								let v1838 = bitcast<f32>(v1835.w);
								let v1839 = (v1831 - v1814);
								let v1840 = (v1832 - v1816);
								let v1841 = (v1833 - v1817);
								let v1842 = (bitcast<f32>(v1834.z) + ((v1841 * v1837) - (v1840 * v1838)));
								let v1843 = (bitcast<f32>(v1834.w) + ((v1839 * v1838) - (v1841 * v1836)));
								let v1844 = (bitcast<f32>(v1835.x) + ((v1840 * v1836) - (v1839 * v1837)));
								var v1845 = 0f;
								var v1846 = 0f;
								var v1847 = 0f;
								if v1720 {
									let v1848 = ((v1708 * v1841) + ((v1705 * v1839) + (v1706 * v1840)));
									let v1849 = ((v1711 * v1841) + ((v1709 * v1839) + (v1710 * v1840)));
									let v1850 = ((v1715 * v1841) + ((v1713 * v1839) + (v1714 * v1840)));
									let v1851 = colliders_[v1697 + 2u];
									let v1852 = bitcast<f32>(v1851.w);
									let v1853 = colliders_[v1697];
									let v1854 = ((v1689 >> 12u) * 3u);
									let v1855 = v1853.z + v1854;
									let v1856 = pool_[v1855];
									let v1857 = bitcast<f32>(v1856.x);
									let v1858 = bitcast<f32>(v1856.y);
									let v1859 = bitcast<f32>(v1856.z);
									let v1860 = pool_[v1855 + 1u];
									let v1861 = bitcast<f32>(v1860.x);
									let v1862 = bitcast<f32>(v1860.y);
									let v1863 = bitcast<f32>(v1860.z);
									let v1864 = pool_[v1855 + 2u];
									let v1865 = bitcast<f32>(v1864.x);
									let v1866 = bitcast<f32>(v1864.y);
									let v1867 = bitcast<f32>(v1864.z);
									var v1868 = v1857;
									var v1869 = v1858;
									var v1870 = v1859;
									var v1871 = v1861;
									var v1872 = v1862;
									var v1873 = v1863;
									var v1874 = v1865;
									var v1875 = v1866;
									var v1876 = v1867;
									if (!(v1852 == 0f)) {
										let v1877 = colliders_[v1697 + 2u];
										let v1878 = v1877.x + v1854;
										let v1879 = pool_[v1878];
										let v1880 = pool_[v1878 + 1u];
										let v1881 = pool_[v1878 + 2u];
										v1868 = (v1857 - (v1852 * bitcast<f32>(v1879.x)));
										v1869 = (v1858 - (v1852 * bitcast<f32>(v1879.y)));
										v1870 = (v1859 - (v1852 * bitcast<f32>(v1879.z)));
										v1871 = (v1861 - (v1852 * bitcast<f32>(v1880.x)));
										v1872 = (v1862 - (v1852 * bitcast<f32>(v1880.y)));
										v1873 = (v1863 - (v1852 * bitcast<f32>(v1880.z)));
										v1874 = (v1865 - (v1852 * bitcast<f32>(v1881.x)));
										v1875 = (v1866 - (v1852 * bitcast<f32>(v1881.y)));
										v1876 = (v1867 - (v1852 * bitcast<f32>(v1881.z)));
									}
									let v1882 = colliders_[v1697 + 7u];
									let v1883 = colliders_[v1697 + 8u];
									let v1884 = colliders_[v1697 + 9u];
									let v1885 = (((v1848 * bitcast<f32>(v1882.y)) + (v1849 * bitcast<f32>(v1883.x))) + (v1850 * bitcast<f32>(v1883.w)));
									let v1886 = (((v1848 * bitcast<f32>(v1882.z)) + (v1849 * bitcast<f32>(v1883.y))) + (v1850 * bitcast<f32>(v1884.x)));
									let v1887 = (((v1848 * bitcast<f32>(v1882.w)) + (v1849 * bitcast<f32>(v1883.z))) + (v1850 * bitcast<f32>(v1884.y)));
									let v1888 = (v1871 - v1868);
									let v1889 = (v1872 - v1869);
									let v1890 = (v1873 - v1870);
									let v1891 = (v1874 - v1868);
									let v1892 = (v1875 - v1869);
									let v1893 = (v1876 - v1870);
									let v1894 = ((v1889 * v1893) - (v1890 * v1892));
									let v1895 = ((v1890 * v1891) - (v1888 * v1893));
									let v1896 = ((v1888 * v1892) - (v1889 * v1891));
									let v1897 = (v1868 - v1885);
									let v1898 = (v1869 - v1886);
									let v1899 = (v1870 - v1887);
									let v1900 = (v1871 - v1885);
									let v1901 = (v1872 - v1886);
									let v1902 = (v1873 - v1887);
									let v1903 = (v1874 - v1885);
									let v1904 = (v1875 - v1886);
									let v1905 = (v1876 - v1887);
									let v1906 = max(((v1896 * ((v1900 * v1904) - (v1903 * v1901))) + ((v1894 * ((v1901 * v1905) - (v1904 * v1902))) + (v1895 * ((v1903 * v1902) - (v1900 * v1905))))), 1e-30f);
									let v1907 = max(((v1896 * ((v1903 * v1898) - (v1897 * v1904))) + ((v1894 * ((v1904 * v1899) - (v1898 * v1905))) + (v1895 * ((v1897 * v1905) - (v1903 * v1899))))), 1e-30f);
									let v1908 = max(((v1896 * ((v1897 * v1901) - (v1900 * v1898))) + ((v1894 * ((v1898 * v1902) - (v1901 * v1899))) + (v1895 * ((v1900 * v1899) - (v1897 * v1902))))), 1e-30f);
									let v1909 = (1f / (v1908 + (v1906 + v1907)));
									let v1910 = (v1906 * v1909);
									let v1911 = (v1907 * v1909);
									let v1912 = (v1908 * v1909);
									let v1913 = colliders_[v1697 + 2u];
									let v1914 = v1913.x + v1854;
									let v1915 = pool_[v1914];
									let v1916 = pool_[v1914 + 1u];
									let v1917 = pool_[v1914 + 2u];
									let v1918 = ((bitcast<f32>(v1917.x) * v1912) + ((bitcast<f32>(v1915.x) * v1910) + (bitcast<f32>(v1916.x) * v1911)));
									let v1919 = ((bitcast<f32>(v1917.y) * v1912) + ((bitcast<f32>(v1915.y) * v1910) + (bitcast<f32>(v1916.y) * v1911)));
									let v1920 = ((bitcast<f32>(v1917.z) * v1912) + ((bitcast<f32>(v1915.z) * v1910) + (bitcast<f32>(v1916.z) * v1911)));
									let v1921 = colliders_[v1697 + 5u];
									let v1922 = colliders_[v1697 + 6u];
									let v1923 = (((bitcast<f32>(v1921.x) * v1918) + (bitcast<f32>(v1921.w) * v1919)) + (v1920 * bitcast<f32>(v1922.z)));
									let v1924 = (((bitcast<f32>(v1921.y) * v1918) + (bitcast<f32>(v1922.x) * v1919)) + (v1920 * bitcast<f32>(v1922.w)));
									let v1925 = (((bitcast<f32>(v1921.z) * v1918) + (bitcast<f32>(v1922.y) * v1919)) + (v1920 * bitcast<f32>(v1882.x)));
									v1845 = (((v1708 * v1923) + (v1711 * v1924)) + (v1715 * v1925));
									v1846 = (((v1706 * v1923) + (v1710 * v1924)) + (v1714 * v1925));
									v1847 = (((v1705 * v1923) + (v1709 * v1924)) + (v1713 * v1925));
								}
								let v1926 = (v1676 - (v1842 + v1847));
								let v1927 = (v1675 - (v1843 + v1846));
								let v1928 = (v1674 - (v1844 + v1845));
								let v1929 = (((v1716 * v1926) + (v1717 * v1927)) + (v1718 * v1928));
								var v1930 = 0f;
								var v1931 = 0f;
								var v1932 = 0f;
								var v1933 = v1674;
								var v1934 = v1675;
								var v1935 = v1676;
								if (!(v1929 >= 0f)) {
									let v1936 = ((max(v1821, 0f) + 1f) * (-v1929));
									let v1937 = (v1926 - (v1716 * v1929));
									let v1938 = (v1927 - (v1717 * v1929));
									let v1939 = (v1928 - (v1718 * v1929));
									let v1940 = (max(v1820, 0f) * v1936);
									let v1941 = ((v1939 * v1939) + ((v1937 * v1937) + (v1938 * v1938)));
									var v1942 = v1937;
									var v1943 = v1938;
									var v1944 = v1939;
									if (v1941 > (v1940 * v1940)) {
										let v1945 = (v1940 * inverseSqrt(v1941));
										v1942 = (v1937 * v1945);
										v1943 = (v1938 * v1945);
										v1944 = (v1939 * v1945);
									}
									let v1946 = ((v1716 * v1936) - v1942);
									let v1947 = ((v1717 * v1936) - v1943);
									let v1948 = ((v1718 * v1936) - v1944);
									let v1949 = (v1676 + v1946);
									let v1950 = (v1675 + v1947);
									let v1951 = (v1674 + v1948);
									let v1952 = colliders_[v1697 + 24u];
									let v1953 = bitcast<f32>(v1952.z);
									if (!(v1953 == 0f)) {
										if (!((((v1946 * v1946) + (v1947 * v1947)) + (v1948 * v1948)) == 0f)) {
											let v1954 = (1f / v1953);
											let v1955 = (v1954 * ((v1841 * v1947) - (v1840 * v1948)));
											let v1956 = (v1954 * ((v1839 * v1948) - (v1841 * v1946)));
											let v1957 = (((v1840 * v1946) - (v1839 * v1947)) * v1954);
											let v1958 = v1639 * 2u + v1696 * 31u;
											let v1959 = wide_from_float(min(max((v1946 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1960 = u32(atomicAdd(&impulse_sums_[v1958 * 2u], u32(v1959.x)));
											let v1961 = (u32((v1960 > (v1959.x ^ 4294967295u))) + vec2u(v1959.y >> 0u, 0u).x);
											if (v1961 != 0u) {
												atomicAdd(&impulse_sums_[v1958 * 2u + 1u], u32(v1961));
											}
											let v1962 = wide_from_float(min(max((v1947 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1963 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 2u], u32(v1962.x)));
											let v1964 = (u32((v1963 > (v1962.x ^ 4294967295u))) + vec2u(v1962.y >> 0u, 0u).x);
											if (v1964 != 0u) {
												atomicAdd(&impulse_sums_[v1958 * 2u + 3u], u32(v1964));
											}
											let v1965 = wide_from_float(min(max((v1948 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1966 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 4u], u32(v1965.x)));
											let v1967 = (u32((v1966 > (v1965.x ^ 4294967295u))) + vec2u(v1965.y >> 0u, 0u).x);
											if (v1967 != 0u) {
												atomicAdd(&impulse_sums_[v1958 * 2u + 5u], u32(v1967));
											}
											let v1968 = wide_from_float(min(max((v1955 * 16777216f), (-1e+15f)), 1e+15f));
											let v1969 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 6u], u32(v1968.x)));
											let v1970 = (u32((v1969 > (v1968.x ^ 4294967295u))) + vec2u(v1968.y >> 0u, 0u).x);
											if (v1970 != 0u) {
												atomicAdd(&impulse_sums_[v1958 * 2u + 7u], u32(v1970));
											}
											let v1971 = wide_from_float(min(max((v1956 * 16777216f), (-1e+15f)), 1e+15f));
											let v1972 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 8u], u32(v1971.x)));
											let v1973 = (u32((v1972 > (v1971.x ^ 4294967295u))) + vec2u(v1971.y >> 0u, 0u).x);
											if (v1973 != 0u) {
												atomicAdd(&impulse_sums_[v1958 * 2u + 9u], u32(v1973));
											}
											let v1974 = wide_from_float(min(max((v1957 * 16777216f), (-1e+15f)), 1e+15f));
											let v1975 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 10u], u32(v1974.x)));
											let v1976 = (u32((v1975 > (v1974.x ^ 4294967295u))) + vec2u(v1974.y >> 0u, 0u).x);
											if (v1976 != 0u) {
												atomicAdd(&impulse_sums_[v1958 * 2u + 11u], u32(v1976));
											}
										}
									}
									v1930 = v1944;
									v1931 = v1943;
									v1932 = v1942;
									v1933 = v1951;
									v1934 = v1950;
									v1935 = v1949;
								}
								v1825 = v1933;
								v1826 = v1934;
								v1827 = v1935;
								v1828 = (v1833 - (v23 * v1930));
								v1829 = (v1832 - (v23 * v1931));
								v1830 = (v1831 - (v23 * v1932));
							}
							v1690 = v1825;
							v1691 = v1826;
							v1692 = v1827;
							v1693 = v1828;
							v1694 = v1829;
							v1695 = v1830;
						}
						let v1977 = (v1673 + 1u);
						if (v1977 == v134) {
							v1667 = v1690;
							v1668 = v1691;
							v1669 = v1692;
							v1670 = v1693;
							v1671 = v1694;
							v1672 = v1695;
							break;
						}
						else {
							v1660 = v1977;
							v1661 = v1690;
							v1662 = v1691;
							v1663 = v1692;
							v1664 = v1693;
							v1665 = v1694;
							v1666 = v1695;
							continue;
						}
					}
					let v1978 = (v1653 + 1u);
					if (v1978 == v1629) {
						v1647 = v1667;
						v1648 = v1668;
						v1649 = v1669;
						v1650 = v1670;
						v1651 = v1671;
						v1652 = v1672;
						break;
					}
					else {
						v1640 = v1978;
						v1641 = v1667;
						v1642 = v1668;
						v1643 = v1669;
						v1644 = v1670;
						v1645 = v1671;
						v1646 = v1672;
						continue;
					}
				}
				v1630 = v1647;
				v1631 = v1648;
				v1632 = v1649;
				v1633 = v1650;
				v1634 = v1651;
				v1635 = v1652;
			}
			let v1979 = (v1635 - v12);
			let v1980 = (v1634 - v13);
			let v1981 = (v1633 - v14);
			var v1982 = v1630;
			var v1983 = v1631;
			var v1984 = v1632;
			var v1985 = v1633;
			var v1986 = v1634;
			var v1987 = v1635;
			if (sqrt((((v1979 * v1979) + (v1980 * v1980)) + (v1981 * v1981))) > (v133 - (v35 * 0.25f))) {
				let v1988 = (select(0.25f, 0.1f, v21) * v35);
				let v1989 = (v1988 * v1988);
				let v1990 = (v1988 * 2f);
				let v1991 = (v1988 * 0.99f);
				let v1992 = (signature_[13u].z != 0u);
				let v1993 = bitcast<f32>(signature_[10u].z);
				let v1994 = bitcast<f32>(signature_[10u].w);
				let v1995 = bitcast<f32>(signature_[11u].x);
				let v1996 = bitcast<f32>(signature_[11u].y);
				let v1997 = bitcast<f32>(signature_[11u].z);
				let v1998 = bitcast<f32>(signature_[11u].w);
				let v1999 = signature_[12u].x;
				let v2000 = signature_[13u].x;
				let v2001 = (!((signature_[9u].x == 0u) & (signature_[9u].z == 0u)));
				let v2002 = signature_[10u].x;
				let v2003 = v2002 + ((v17.w >> 24u) & 15u) * 6u;
				let v2004 = (v23 > 0f);
				let v2005 = signature_[15u].x;
				var v2006 = 0u;
				var v2007 = v1630;
				var v2008 = v1631;
				var v2009 = v1632;
				var v2010 = v1633;
				var v2011 = v1634;
				var v2012 = v1635;
				var v2013 = 4294967295u;
				var v2014 = u32();
				var v2015 = f32();
				var v2016 = f32();
				var v2017 = f32();
				var v2018 = f32();
				var v2019 = f32();
				var v2020 = f32();
				var v2021 = u32();
				loop {
					let v2022 = v2006;
					let v2023 = v2007;
					let v2024 = v2008;
					let v2025 = v2009;
					let v2026 = v2010;
					let v2027 = v2011;
					let v2028 = v2012;
					let v2029 = v2013;
					let v2030 = min(v12, v2028);
					let v2031 = min(v13, v2027);
					let v2032 = min(v14, v2026);
					let v2033 = max(v12, v2028);
					let v2034 = max(v13, v2027);
					let v2035 = max(v14, v2026);
					var v2036 = 4294967295u;
					var v2037 = 0f;
					var v2038 = 0f;
					var v2039 = 0f;
					var v2040 = v2028;
					var v2041 = v2027;
					var v2042 = v2026;
					var v2043 = 3145725u;
					if v1992 {
						let v2044 = max(max((v1993 - v2033), ((v2030 - v1996) + 0f)), 0f);
						let v2045 = max(max((v1994 - v2034), ((v2031 - v1997) + 0f)), 0f);
						let v2046 = max(max((v1995 - v2035), ((v2032 - v1998) + 0f)), 0f);
						var v2047 = 3145725u;
						var v2048 = v2026;
						var v2049 = v2027;
						var v2050 = v2028;
						var v2051 = 0f;
						var v2052 = 0f;
						var v2053 = 0f;
						var v2054 = 4294967295u;
						if (!(((v2046 * v2046) + ((v2045 * v2045) + (v2044 * v2044))) >= v1989)) {
							let v2055 = collider_bvh_[v1999];
							let v2056 = collider_bvh_[v1999 + 1u];
							let v2057 = max(max((bitcast<f32>(v2055.x) - v2033), ((v2030 - bitcast<f32>(v2056.x)) + 0f)), 0f);
							let v2058 = max(max((bitcast<f32>(v2055.y) - v2034), ((v2031 - bitcast<f32>(v2056.y)) + 0f)), 0f);
							let v2059 = max(max((bitcast<f32>(v2055.z) - v2035), ((v2032 - bitcast<f32>(v2056.z)) + 0f)), 0f);
							let v2060 = (v2029 != 4294967295u);
							let v2061 = v2000 + v2029 * 27u;
							let v2062 = (v2022 != 3u);
							var v2063 = 4294967295u;
							var v2064 = 1f;
							var v2065 = 0f;
							var v2066 = 0f;
							var v2067 = 0f;
							var v2068 = v2028;
							var v2069 = v2027;
							var v2070 = v2026;
							var v2071 = 0u;
							var v2072 = (((v2057 * v2057) + (v2058 * v2058)) + (v2059 * v2059));
							var v2073 = (v2056.w | (v2055.w << 3u));
							var v2074 = 0u;
							var v2075 = u32();
							var v2076 = f32();
							var v2077 = f32();
							var v2078 = f32();
							var v2079 = f32();
							var v2080 = f32();
							var v2081 = f32();
							var v2082 = u32();
							loop {
								let v2083 = v2063;
								let v2084 = v2064;
								let v2085 = v2065;
								let v2086 = v2066;
								let v2087 = v2067;
								let v2088 = v2068;
								let v2089 = v2069;
								let v2090 = v2070;
								let v2091 = v2071;
								let v2092 = v2072;
								let v2093 = v2073;
								let v2094 = v2074;
								let v2095 = (v2092 < v1989);
								let v2096 = (v2093 & 7u);
								var v2097 = v2093;
								var v2098 = v2094;
								var v2099 = v2095;
								var v2100 = v2096;
								if (v2095 & (v2096 == 0u)) {
									var v2101 = v2094;
									var v2102 = v2093;
									var v2103 = u32();
									var v2104 = bool();
									var v2105 = u32();
									var v2106 = u32();
									loop {
										let v2107 = v2101;
										let v2108 = v2102;
										let v2109 = v1999 + (v2108 >> 3u) * 2u;
										let v2110 = collider_bvh_[v2109];
										let v2111 = collider_bvh_[v2109 + 1u];
										let v2112 = (v2111.w | (v2110.w << 3u));
										let v2113 = max(max((bitcast<f32>(v2110.x) - v2033), ((v2030 - bitcast<f32>(v2111.x)) + 0f)), 0f);
										let v2114 = max(max((bitcast<f32>(v2110.y) - v2034), ((v2031 - bitcast<f32>(v2111.y)) + 0f)), 0f);
										let v2115 = max(max((bitcast<f32>(v2110.z) - v2035), ((v2032 - bitcast<f32>(v2111.z)) + 0f)), 0f);
										let v2116 = (((v2113 * v2113) + (v2114 * v2114)) + (v2115 * v2115));
										let v2117 = collider_bvh_[v2109 + 2u];
										let v2118 = collider_bvh_[v2109 + 3u];
										let v2119 = (v2118.w | (v2117.w << 3u));
										let v2120 = max(max((bitcast<f32>(v2117.x) - v2033), ((v2030 - bitcast<f32>(v2118.x)) + 0f)), 0f);
										let v2121 = max(max((bitcast<f32>(v2117.y) - v2034), ((v2031 - bitcast<f32>(v2118.y)) + 0f)), 0f);
										let v2122 = max(max((bitcast<f32>(v2117.z) - v2035), ((v2032 - bitcast<f32>(v2118.z)) + 0f)), 0f);
										let v2123 = (((v2120 * v2120) + (v2121 * v2121)) + (v2122 * v2122));
										let v2124 = (v2116 <= v2123);
										let v2125 = select(v2116, v2123, v2124);
										let v2126 = select(v2119, v2112, v2124);
										let v2127 = select(v2123, v2116, v2124);
										var v2128 = v2107;
										if (v2125 < v1989) {
											stack[v2107 * 2u + 64u] = select(v2112, v2119, v2124);
											stack[v2107 * 2u + 65u] = bitcast<u32>(v2125);
											v2128 = (v2107 + 1u);
										}
										let v2129 = (v2127 < v1989);
										let v2130 = (v2126 & 7u);
										if (!(v2129 & (v2130 == 0u))) {
											v2103 = v2128;
											v2104 = v2129;
											v2105 = v2130;
											v2106 = v2126;
											break;
										}
										else {
											v2101 = v2128;
											v2102 = v2126;
											continue;
										}
									}
									v2097 = v2106;
									v2098 = v2103;
									v2099 = v2104;
									v2100 = v2105;
								}
								var v2131 = v2091;
								var v2132 = v2090;
								var v2133 = v2089;
								var v2134 = v2088;
								var v2135 = v2087;
								var v2136 = v2086;
								var v2137 = v2085;
								var v2138 = v2084;
								var v2139 = v2083;
								if (v2099 & (v2100 != 0u)) {
									let v2140 = (v2097 >> 3u);
									var v2141 = 0u;
									var v2142 = v2091;
									var v2143 = v2090;
									var v2144 = v2089;
									var v2145 = v2088;
									var v2146 = v2087;
									var v2147 = v2086;
									var v2148 = v2085;
									var v2149 = v2084;
									var v2150 = v2083;
									var v2151 = u32();
									var v2152 = f32();
									var v2153 = f32();
									var v2154 = f32();
									var v2155 = f32();
									var v2156 = f32();
									var v2157 = f32();
									var v2158 = f32();
									var v2159 = u32();
									loop {
										let v2160 = v2141;
										let v2161 = v2142;
										let v2162 = v2143;
										let v2163 = v2144;
										let v2164 = v2145;
										let v2165 = v2146;
										let v2166 = v2147;
										let v2167 = v2148;
										let v2168 = v2149;
										let v2169 = v2150;
										let v2170 = (v2160 + v2140);
										var v2171 = true;
										if v2060 {
											var v2172 = false;
											if (v2170 != v2029) {
												let v2173 = v2000 + v2170 * 27u;
												let v2174 = colliders_[v2173 + 22u];
												let v2175 = bitcast<f32>(v2174.z);
												let v2176 = bitcast<f32>(v2174.w);
												let v2177 = colliders_[v2173 + 23u];
												let v2178 = bitcast<f32>(v2177.x);
												let v2179 = bitcast<f32>(v2177.y);
												let v2180 = bitcast<f32>(v2177.z);
												let v2181 = bitcast<f32>(v2177.w);
												let v2182 = colliders_[v2173 + 2u];
												let v2183 = colliders_[v2173 + 24u];
												let v2184 = ((v2183.w == 4294967295u) & ((bitcast<f32>(v2182.z) + ((((v2175 * v2175) + (v2176 * v2176)) + (v2178 * v2178)) + (((v2179 * v2179) + (v2180 * v2180)) + (v2181 * v2181)))) == 0f));
												var v2185 = 3e+38f;
												if (!v2184) {
													let v2186 = colliders_[v2173 + 26u];
													let v2187 = bitcast<f32>(v2186.y);
													let v2188 = bitcast<f32>(v2186.z);
													let v2189 = bitcast<f32>(v2186.w);
													let v2190 = (((v2187 * v2187) + (v2188 * v2188)) + (v2189 * v2189));
													v2185 = select(1.5e+38f, sqrt(v2190), (v2190 > 0f));
												}
												let v2191 = colliders_[v2061 + 22u];
												let v2192 = bitcast<f32>(v2191.z);
												let v2193 = bitcast<f32>(v2191.w);
												let v2194 = colliders_[v2061 + 23u];
												let v2195 = bitcast<f32>(v2194.x);
												let v2196 = bitcast<f32>(v2194.y);
												let v2197 = bitcast<f32>(v2194.z);
												let v2198 = bitcast<f32>(v2194.w);
												let v2199 = colliders_[v2061 + 2u];
												let v2200 = colliders_[v2061 + 24u];
												let v2201 = ((v2200.w == 4294967295u) & ((bitcast<f32>(v2199.z) + ((((v2192 * v2192) + (v2193 * v2193)) + (v2195 * v2195)) + (((v2196 * v2196) + (v2197 * v2197)) + (v2198 * v2198)))) == 0f));
												var v2202 = 3e+38f;
												if (!v2201) {
													let v2203 = colliders_[v2061 + 26u];
													let v2204 = bitcast<f32>(v2203.y);
													let v2205 = bitcast<f32>(v2203.z);
													let v2206 = bitcast<f32>(v2203.w);
													let v2207 = (((v2204 * v2204) + (v2205 * v2205)) + (v2206 * v2206));
													v2202 = select(1.5e+38f, sqrt(v2207), (v2207 > 0f));
												}
												v2172 = (!(v2185 < v2202));
											}
											v2171 = v2172;
										}
										var v2208 = v2169;
										var v2209 = v2168;
										var v2210 = v2167;
										var v2211 = v2166;
										var v2212 = v2165;
										var v2213 = v2164;
										var v2214 = v2163;
										var v2215 = v2162;
										var v2216 = v2161;
										if v2171 {
											let v2217 = v2000 + v2170 * 27u;
											var v2218 = bool();
											var v2219 = bool();
											var v2220 = false;
											var v2221 = false;
											var v2222 = false;
											var v2223 = true;
											if v2001 {
												let v2224 = colliders_[v2217 + 25u];
												var v2225 = false;
												var v2226 = false;
												var v2227 = true;
												if (!(bitcast<f32>(v2224.y) > 0f)) {
													v2225 = true;
													v2226 = v21;
													v2227 = false;
												}
												var v2228 = bool();
												var v2229 = bool();
												var v2230 = false;
												if v2227 {
													let v2231 = select((materials_[v2003 + 4u].w == 2u), true, (materials_[v2003 + 4u].x != 0u));
													v2228 = v2231;
													v2229 = v2231;
													v2230 = true;
												}
												v2218 = v2228;
												v2219 = v2229;
												v2220 = v2225;
												v2221 = v2226;
												v2222 = v2230;
												v2223 = false;
											}
											var v2232 = v2218;
											var v2233 = v2219;
											var v2234 = v2222;
											if v2223 {
												let v2235 = colliders_[v2217 + 25u];
												let v2236 = (v2235.x != 0u);
												v2232 = v2236;
												v2233 = v2236;
												v2234 = true;
											}
											var v2237 = v2232;
											var v2238 = false;
											var v2239 = v2221;
											if v2234 {
												v2237 = v2233;
												v2238 = true;
												v2239 = (v21 & v2233);
											}
											var v2240 = v2237;
											var v2241 = v2220;
											var v2242 = v2238;
											if v2239 {
												let v2243 = colliders_[v2217 + 18u];
												let v2244 = colliders_[v2217 + 19u];
												let v2245 = (v12 - bitcast<f32>(v2243.w));
												let v2246 = (v13 - bitcast<f32>(v2244.x));
												let v2247 = (v14 - bitcast<f32>(v2244.y));
												let v2248 = colliders_[v2217 + 16u];
												let v2249 = colliders_[v2217 + 17u];
												let v2250 = (((v2245 * bitcast<f32>(v2248.z)) + (v2246 * bitcast<f32>(v2248.w))) + (v2247 * bitcast<f32>(v2249.x)));
												let v2251 = (((v2245 * bitcast<f32>(v2249.y)) + (v2246 * bitcast<f32>(v2249.z))) + (v2247 * bitcast<f32>(v2249.w)));
												let v2252 = (((v2245 * bitcast<f32>(v2243.x)) + (v2246 * bitcast<f32>(v2243.y))) + (v2247 * bitcast<f32>(v2243.z)));
												let v2253 = colliders_[v2217 + 21u];
												let v2254 = bitcast<f32>(v2253.w);
												let v2255 = colliders_[v2217 + 22u];
												let v2256 = bitcast<f32>(v2255.x);
												let v2257 = bitcast<f32>(v2255.y);
												let v2258 = bitcast<f32>(v2244.z);
												let v2259 = bitcast<f32>(v2244.w);
												let v2260 = colliders_[v2217 + 20u];
												let v2261 = bitcast<f32>(v2260.x);
												let v2262 = bitcast<f32>(v2260.y);
												let v2263 = bitcast<f32>(v2260.z);
												let v2264 = bitcast<f32>(v2260.w);
												let v2265 = bitcast<f32>(v2253.x);
												let v2266 = bitcast<f32>(v2253.y);
												let v2267 = bitcast<f32>(v2253.z);
												let v2268 = (v2254 + (((v2250 * v2258) + (v2251 * v2262)) + (v2252 * v2265)));
												let v2269 = (v2256 + (((v2250 * v2259) + (v2251 * v2263)) + (v2252 * v2266)));
												let v2270 = (v2257 + (((v2250 * v2261) + (v2251 * v2264)) + (v2252 * v2267)));
												let v2271 = colliders_[v2217 + 4u];
												var v2272 = bool();
												var v2273 = true;
												if (v2271.x != 5u) {
													let v2274 = (v2268 - v2254);
													let v2275 = (v2269 - v2256);
													let v2276 = (v2270 - v2257);
													let v2277 = (((v2258 * v2274) + (v2259 * v2275)) + (v2261 * v2276));
													let v2278 = (((v2262 * v2274) + (v2263 * v2275)) + (v2264 * v2276));
													let v2279 = (((v2265 * v2274) + (v2266 * v2275)) + (v2267 * v2276));
													let v2280 = colliders_[v2217 + 4u];
													let v2281 = bitcast<f32>(v2280.y);
													let v2282 = bitcast<f32>(v2280.z);
													let v2283 = bitcast<f32>(v2280.w);
													var v2284 = f32();
													var v2285 = false;
													var v2286 = true;
													if (i32(v2271.x) >= i32(2u)) {
														var v2287 = f32();
														var v2288 = false;
														var v2289 = true;
														if (i32(v2271.x) >= i32(3u)) {
															var v2290 = f32();
															var v2291 = true;
															if (v2271.x == 3u) {
																let v2292 = (v2278 - min(max(v2278, (v2281 - v2282)), (v2282 - v2281)));
																v2290 = (sqrt(((v2279 * v2279) + ((v2277 * v2277) + (v2292 * v2292)))) - v2281);
																v2291 = false;
															}
															v2287 = v2290;
															v2288 = v2291;
															v2289 = false;
														}
														var v2293 = v2287;
														if v2289 {
															let v2294 = (abs(sqrt(((v2277 * v2277) + (v2279 * v2279)))) - v2281);
															let v2295 = (abs(v2278) - v2282);
															let v2296 = max(v2294, 0f);
															let v2297 = max(v2295, 0f);
															let v2298 = sqrt(((v2296 * v2296) + (v2297 * v2297)));
															var v2299 = v2298;
															if (!(v2298 > 1e-12f)) {
																v2299 = select(v2295, select((-1e+30f), v2294, (v2294 >= (-1e+30f))), ((!(v2295 >= v2294)) | (!(v2295 >= (-1e+30f)))));
															}
															v2293 = v2299;
														}
														v2284 = v2293;
														v2285 = v2288;
														v2286 = false;
													}
													var v2300 = v2284;
													var v2301 = false;
													var v2302 = v2285;
													if v2286 {
														var v2303 = f32();
														var v2304 = true;
														if (i32(v2271.x) >= i32(1u)) {
															let v2305 = (abs(v2277) - v2281);
															let v2306 = (abs(v2278) - v2282);
															let v2307 = (abs(v2279) - v2283);
															let v2308 = max(v2305, 0f);
															let v2309 = max(v2306, 0f);
															let v2310 = max(v2307, 0f);
															let v2311 = sqrt((((v2308 * v2308) + (v2309 * v2309)) + (v2310 * v2310)));
															var v2312 = v2311;
															if (!(v2311 > 1e-12f)) {
																v2312 = select(v2306, select(v2307, v2305, (v2305 >= v2307)), select((!(v2306 >= v2307)), true, (!(v2306 >= v2305))));
															}
															v2303 = v2312;
															v2304 = false;
														}
														var v2313 = false;
														var v2314 = v2285;
														if v2304 {
															v2313 = true;
															v2314 = (v2271.x != 0u);
														}
														v2300 = v2303;
														v2301 = v2313;
														v2302 = v2314;
													}
													var v2315 = v2300;
													var v2316 = v2301;
													if v2302 {
														v2315 = (((v2277 * v2281) + (v2278 * v2282)) + (v2279 * v2283));
														v2316 = false;
													}
													var v2317 = v2315;
													if v2316 {
														v2317 = (sqrt(((v2279 * v2279) + ((v2277 * v2277) + (v2278 * v2278)))) - v2281);
													}
													v2272 = (v2317 <= 0f);
													v2273 = false;
												}
												var v2318 = v2272;
												if v2273 {
													let v2319 = colliders_[v2217 + 10u];
													let v2320 = (v2319.y == 0u);
													var v2321 = (!v2320);
													if v2320 {
														let v2322 = colliders_[v2217 + 15u];
														v2321 = (v2322.w == 1u);
													}
													var v2323 = false;
													if v2321 {
														var v2324 = v2170;
														var v2325 = 0f;
														var v2326 = f32();
														loop {
															let v2327 = v2324;
															let v2328 = v2325;
															let v2329 = v2000 + v2327 * 27u;
															let v2330 = colliders_[v2329 + 21u];
															let v2331 = colliders_[v2329 + 22u];
															let v2332 = (v2268 - bitcast<f32>(v2330.w));
															let v2333 = (v2269 - bitcast<f32>(v2331.x));
															let v2334 = (v2270 - bitcast<f32>(v2331.y));
															let v2335 = colliders_[v2329 + 19u];
															let v2336 = bitcast<f32>(v2335.z);
															let v2337 = bitcast<f32>(v2335.w);
															let v2338 = colliders_[v2329 + 20u];
															let v2339 = bitcast<f32>(v2338.x);
															let v2340 = (((v2332 * v2336) + (v2333 * v2337)) + (v2334 * v2339));
															let v2341 = bitcast<f32>(v2338.y);
															let v2342 = bitcast<f32>(v2338.z);
															let v2343 = bitcast<f32>(v2338.w);
															let v2344 = (((v2332 * v2341) + (v2333 * v2342)) + (v2334 * v2343));
															let v2345 = bitcast<f32>(v2330.x);
															let v2346 = bitcast<f32>(v2330.y);
															let v2347 = bitcast<f32>(v2330.z);
															let v2348 = (((v2332 * v2345) + (v2333 * v2346)) + (v2334 * v2347));
															let v2349 = colliders_[v2329 + 7u];
															let v2350 = bitcast<f32>(v2349.y);
															let v2351 = bitcast<f32>(v2349.z);
															let v2352 = bitcast<f32>(v2349.w);
															let v2353 = colliders_[v2329 + 8u];
															let v2354 = bitcast<f32>(v2353.x);
															let v2355 = bitcast<f32>(v2353.y);
															let v2356 = bitcast<f32>(v2353.z);
															let v2357 = bitcast<f32>(v2353.w);
															let v2358 = colliders_[v2329 + 9u];
															let v2359 = bitcast<f32>(v2358.x);
															let v2360 = bitcast<f32>(v2358.y);
															let v2361 = (((v2340 * v2350) + (v2344 * v2354)) + (v2348 * v2357));
															let v2362 = (((v2340 * v2351) + (v2344 * v2355)) + (v2348 * v2359));
															let v2363 = (((v2340 * v2352) + (v2344 * v2356)) + (v2348 * v2360));
															let v2364 = (((v2336 * 0.1373f) + v2337) + (v2339 * 0.2718f));
															let v2365 = (((v2341 * 0.1373f) + v2342) + (v2343 * 0.2718f));
															let v2366 = (((v2345 * 0.1373f) + v2346) + (v2347 * 0.2718f));
															let v2367 = (((v2364 * v2350) + (v2365 * v2354)) + (v2366 * v2357));
															let v2368 = (((v2364 * v2351) + (v2365 * v2355)) + (v2366 * v2359));
															let v2369 = (((v2364 * v2352) + (v2365 * v2356)) + (v2366 * v2360));
															let v2370 = colliders_[v2329 + 2u];
															let v2371 = select(0f, (v23 + bitcast<f32>(v2370.w)), (bitcast<f32>(v2370.z) > 0f));
															let v2372 = (select(1f, (-1f), (v2367 < 0f)) / max(abs(v2367), 1e-12f));
															let v2373 = (select(1f, (-1f), (v2368 < 0f)) / max(abs(v2368), 1e-12f));
															let v2374 = (select(1f, (-1f), (v2369 < 0f)) / max(abs(v2369), 1e-12f));
															let v2375 = inverseSqrt(((((v2367 * v2367) + (v2368 * v2368)) + (v2369 * v2369)) + 1e-30f));
															let v2376 = (v2367 * v2375);
															let v2377 = (v2368 * v2375);
															let v2378 = (v2369 * v2375);
															let v2379 = (abs(v2378) < 0.7f);
															let v2380 = select(1f, 0f, v2379);
															let v2381 = select(0f, 1f, v2379);
															let v2382 = ((v2377 * v2381) - (v2378 * 0f));
															let v2383 = ((v2378 * v2380) - (v2376 * v2381));
															let v2384 = ((v2376 * 0f) - (v2377 * v2380));
															let v2385 = inverseSqrt((((v2384 * v2384) + ((v2382 * v2382) + (v2383 * v2383))) + 1e-30f));
															let v2386 = (v2385 * v2382);
															let v2387 = (v2385 * v2383);
															let v2388 = (v2385 * v2384);
															let v2389 = ((v2378 * v2387) - (v2377 * v2388));
															let v2390 = ((v2376 * v2388) - (v2378 * v2386));
															let v2391 = ((v2377 * v2386) - (v2376 * v2387));
															let v2392 = colliders_[v2329 + 3u];
															let v2393 = colliders_[v2329];
															let v2394 = v2393.x + (v2392.x * u32(min(max((v2371 * bitcast<f32>(v2392.y)), 0f), 7f))) * 2u;
															let v2395 = pool_[v2394];
															let v2396 = pool_[v2394 + 1u];
															let v2397 = (v2372 * (bitcast<f32>(v2395.x) - v2361));
															let v2398 = (v2373 * (bitcast<f32>(v2395.y) - v2362));
															let v2399 = (v2374 * (bitcast<f32>(v2395.z) - v2363));
															let v2400 = (v2372 * (bitcast<f32>(v2396.x) - v2361));
															let v2401 = (v2373 * (bitcast<f32>(v2396.y) - v2362));
															let v2402 = (v2374 * (bitcast<f32>(v2396.z) - v2363));
															let v2403 = max(max(min(v2397, v2400), min(v2398, v2401)), max(min(v2399, v2402), 0f));
															let v2404 = (!(v2371 == 0f));
															var v2405 = 0u;
															var v2406 = select(3e+38f, v2403, (v2403 <= (min(min(max(v2397, v2400), max(v2398, v2401)), max(v2399, v2402)) * 1.0001f)));
															var v2407 = (v2396.w | (v2395.w << 3u));
															var v2408 = 0u;
															var v2409 = u32();
															loop {
																let v2410 = v2405;
																let v2411 = v2406;
																let v2412 = v2407;
																let v2413 = v2408;
																let v2414 = (v2411 < 3e+38f);
																let v2415 = (v2412 & 7u);
																var v2416 = v2412;
																var v2417 = v2413;
																var v2418 = v2414;
																var v2419 = v2415;
																if (v2414 & (v2415 == 0u)) {
																	var v2420 = v2413;
																	var v2421 = v2412;
																	var v2422 = u32();
																	var v2423 = bool();
																	var v2424 = u32();
																	var v2425 = u32();
																	loop {
																		let v2426 = v2420;
																		let v2427 = v2421;
																		let v2428 = v2394 + (v2427 >> 3u) * 2u;
																		let v2429 = pool_[v2428];
																		let v2430 = pool_[v2428 + 1u];
																		let v2431 = (v2430.w | (v2429.w << 3u));
																		let v2432 = (v2372 * (bitcast<f32>(v2429.x) - v2361));
																		let v2433 = (v2373 * (bitcast<f32>(v2429.y) - v2362));
																		let v2434 = (v2374 * (bitcast<f32>(v2429.z) - v2363));
																		let v2435 = (v2372 * (bitcast<f32>(v2430.x) - v2361));
																		let v2436 = (v2373 * (bitcast<f32>(v2430.y) - v2362));
																		let v2437 = (v2374 * (bitcast<f32>(v2430.z) - v2363));
																		let v2438 = max(max(min(v2432, v2435), min(v2433, v2436)), max(min(v2434, v2437), 0f));
																		let v2439 = select(3e+38f, v2438, (v2438 <= (min(min(max(v2432, v2435), max(v2433, v2436)), max(v2434, v2437)) * 1.0001f)));
																		let v2440 = pool_[v2428 + 2u];
																		let v2441 = pool_[v2428 + 3u];
																		let v2442 = (v2441.w | (v2440.w << 3u));
																		let v2443 = (v2372 * (bitcast<f32>(v2440.x) - v2361));
																		let v2444 = (v2373 * (bitcast<f32>(v2440.y) - v2362));
																		let v2445 = (v2374 * (bitcast<f32>(v2440.z) - v2363));
																		let v2446 = (v2372 * (bitcast<f32>(v2441.x) - v2361));
																		let v2447 = (v2373 * (bitcast<f32>(v2441.y) - v2362));
																		let v2448 = (v2374 * (bitcast<f32>(v2441.z) - v2363));
																		let v2449 = max(max(min(v2443, v2446), min(v2444, v2447)), max(min(v2445, v2448), 0f));
																		let v2450 = select(3e+38f, v2449, (v2449 <= (min(min(max(v2443, v2446), max(v2444, v2447)), max(v2445, v2448)) * 1.0001f)));
																		let v2451 = (v2439 <= v2450);
																		let v2452 = select(v2439, v2450, v2451);
																		let v2453 = select(v2442, v2431, v2451);
																		let v2454 = select(v2450, v2439, v2451);
																		var v2455 = v2426;
																		if (v2452 < 3e+38f) {
																			stack[v2426 * 2u] = select(v2431, v2442, v2451);
																			stack[v2426 * 2u + 1u] = bitcast<u32>(v2452);
																			v2455 = (v2426 + 1u);
																		}
																		let v2456 = (v2454 < 3e+38f);
																		let v2457 = (v2453 & 7u);
																		if (!(v2456 & (v2457 == 0u))) {
																			v2422 = v2455;
																			v2423 = v2456;
																			v2424 = v2457;
																			v2425 = v2453;
																			break;
																		}
																		else {
																			v2420 = v2455;
																			v2421 = v2453;
																			continue;
																		}
																	}
																	v2416 = v2425;
																	v2417 = v2422;
																	v2418 = v2423;
																	v2419 = v2424;
																}
																var v2458 = v2410;
																if (v2418 & (v2419 != 0u)) {
																	let v2459 = (v2416 >> 3u);
																	let v2460 = colliders_[v2329];
																	var v2461 = 0u;
																	var v2462 = v2410;
																	var v2463 = u32();
																	loop {
																		let v2464 = v2461;
																		let v2465 = v2462;
																		let v2466 = ((v2464 + v2459) * 3u);
																		let v2467 = v2460.z + v2466;
																		let v2468 = pool_[v2467];
																		let v2469 = bitcast<f32>(v2468.x);
																		let v2470 = bitcast<f32>(v2468.y);
																		let v2471 = bitcast<f32>(v2468.z);
																		let v2472 = pool_[v2467 + 1u];
																		let v2473 = bitcast<f32>(v2472.x);
																		let v2474 = bitcast<f32>(v2472.y);
																		let v2475 = bitcast<f32>(v2472.z);
																		let v2476 = pool_[v2467 + 2u];
																		let v2477 = bitcast<f32>(v2476.x);
																		let v2478 = bitcast<f32>(v2476.y);
																		let v2479 = bitcast<f32>(v2476.z);
																		var v2480 = v2469;
																		var v2481 = v2470;
																		var v2482 = v2471;
																		var v2483 = v2473;
																		var v2484 = v2474;
																		var v2485 = v2475;
																		var v2486 = v2477;
																		var v2487 = v2478;
																		var v2488 = v2479;
																		if v2404 {
																			let v2489 = colliders_[v2329 + 2u];
																			let v2490 = v2489.x + v2466;
																			let v2491 = pool_[v2490];
																			let v2492 = pool_[v2490 + 1u];
																			let v2493 = pool_[v2490 + 2u];
																			v2480 = (v2469 - (v2371 * bitcast<f32>(v2491.x)));
																			v2481 = (v2470 - (v2371 * bitcast<f32>(v2491.y)));
																			v2482 = (v2471 - (v2371 * bitcast<f32>(v2491.z)));
																			v2483 = (v2473 - (v2371 * bitcast<f32>(v2492.x)));
																			v2484 = (v2474 - (v2371 * bitcast<f32>(v2492.y)));
																			v2485 = (v2475 - (v2371 * bitcast<f32>(v2492.z)));
																			v2486 = (v2477 - (v2371 * bitcast<f32>(v2493.x)));
																			v2487 = (v2478 - (v2371 * bitcast<f32>(v2493.y)));
																			v2488 = (v2479 - (v2371 * bitcast<f32>(v2493.z)));
																		}
																		let v2494 = (v2480 - v2361);
																		let v2495 = (v2481 - v2362);
																		let v2496 = (v2482 - v2363);
																		let v2497 = (((v2386 * v2494) + (v2387 * v2495)) + (v2388 * v2496));
																		let v2498 = (((v2376 * v2494) + (v2377 * v2495)) + (v2378 * v2496));
																		let v2499 = (((v2389 * v2494) + (v2390 * v2495)) + (v2391 * v2496));
																		let v2500 = (v2483 - v2361);
																		let v2501 = (v2484 - v2362);
																		let v2502 = (v2485 - v2363);
																		let v2503 = (((v2386 * v2500) + (v2387 * v2501)) + (v2388 * v2502));
																		let v2504 = (((v2376 * v2500) + (v2377 * v2501)) + (v2378 * v2502));
																		let v2505 = (((v2389 * v2500) + (v2390 * v2501)) + (v2391 * v2502));
																		let v2506 = (v2486 - v2361);
																		let v2507 = (v2487 - v2362);
																		let v2508 = (v2488 - v2363);
																		let v2509 = (((v2386 * v2506) + (v2387 * v2507)) + (v2388 * v2508));
																		let v2510 = (((v2376 * v2506) + (v2377 * v2507)) + (v2378 * v2508));
																		let v2511 = (((v2389 * v2506) + (v2390 * v2507)) + (v2391 * v2508));
																		var v2512 = true;
																		if (!(v2497 > v2503)) {
																			v2512 = ((v2497 == v2503) & (v2499 > v2505));
																		}
																		let v2513 = (v2512 != ((select(v2499, v2505, v2512) * select(v2503, v2497, v2512)) > (select(v2497, v2503, v2512) * select(v2505, v2499, v2512))));
																		var v2514 = true;
																		if (!(v2503 > v2509)) {
																			v2514 = ((v2503 == v2509) & (v2505 > v2511));
																		}
																		var v2515 = v2465;
																		if (!(v2513 != (v2514 != ((select(v2505, v2511, v2514) * select(v2509, v2503, v2514)) > (select(v2503, v2509, v2514) * select(v2511, v2505, v2514)))))) {
																			var v2516 = true;
																			if (!(v2509 > v2497)) {
																				v2516 = ((v2509 == v2497) & (v2511 > v2499));
																			}
																			var v2517 = v2465;
																			if (!(v2513 != (v2516 != ((select(v2511, v2499, v2516) * select(v2497, v2509, v2516)) > (select(v2509, v2497, v2516) * select(v2499, v2511, v2516)))))) {
																				let v2518 = (v2503 - v2497);
																				let v2519 = (v2504 - v2498);
																				let v2520 = (v2505 - v2499);
																				let v2521 = (v2509 - v2497);
																				let v2522 = (v2510 - v2498);
																				let v2523 = (v2511 - v2499);
																				let v2524 = ((!(((v2499 * ((v2518 * v2522) - (v2519 * v2521))) + ((v2497 * ((v2519 * v2523) - (v2520 * v2522))) + (v2498 * ((v2520 * v2521) - (v2518 * v2523))))) > 0f)) != v2513);
																				v2517 = (select(0u, select(4294967295u, 1u, v2513), v2524) + v2465);
																			}
																			v2515 = v2517;
																		}
																		let v2525 = (v2464 + 1u);
																		if (v2525 == v2419) {
																			v2463 = v2515;
																			break;
																		}
																		else {
																			v2461 = v2525;
																			v2462 = v2515;
																			continue;
																		}
																	}
																	v2458 = v2463;
																}
																var v2526 = u32();
																var v2527 = u32();
																var v2528 = f32();
																var v2529 = true;
																if (v2417 != 0u) {
																	let v2530 = (v2417 + 4294967295u);
																	let v2531 = stack[v2530 * 2u];
																	let v2532 = stack[v2530 * 2u + 1u];
																	v2526 = v2530;
																	v2527 = v2531;
																	v2528 = bitcast<f32>(v2532);
																	v2529 = false;
																}
																if v2529 {
																	v2409 = v2458;
																	break;
																}
																else {
																	v2405 = v2458;
																	v2406 = v2528;
																	v2407 = v2527;
																	v2408 = v2526;
																	continue;
																}
															}
															let v2533 = (v2328 + f32(i32(v2409)));
															let v2534 = colliders_[v2329 + 16u];
															if (v2534.x == v2170) {
																v2326 = v2533;
																break;
															}
															else {
																v2324 = v2534.x;
																v2325 = v2533;
																continue;
															}
														}
														v2323 = (v2326 > 0.5f);
													}
													v2318 = v2323;
												}
												v2240 = (!v2318);
												v2241 = false;
												v2242 = true;
											}
											var v2535 = v2241;
											if v2242 {
												v2535 = v2240;
											}
											var v2536 = v2161;
											var v2537 = v2162;
											var v2538 = v2163;
											var v2539 = v2164;
											var v2540 = v2165;
											var v2541 = v2166;
											var v2542 = v2167;
											var v2543 = v2168;
											var v2544 = v2169;
											if v2535 {
												var v2545 = f32();
												var v2546 = false;
												var v2547 = true;
												if v2062 {
													let v2548 = colliders_[v2217 + 2u];
													v2545 = bitcast<f32>(v2548.z);
													v2546 = true;
													v2547 = false;
												}
												var v2549 = v2545;
												var v2550 = v2546;
												if v2547 {
													let v2551 = colliders_[v2217 + 22u];
													let v2552 = bitcast<f32>(v2551.z);
													let v2553 = bitcast<f32>(v2551.w);
													let v2554 = colliders_[v2217 + 23u];
													let v2555 = bitcast<f32>(v2554.x);
													let v2556 = bitcast<f32>(v2554.y);
													let v2557 = bitcast<f32>(v2554.z);
													let v2558 = bitcast<f32>(v2554.w);
													let v2559 = colliders_[v2217 + 2u];
													let v2560 = bitcast<f32>(v2559.z);
													let v2561 = colliders_[v2217 + 24u];
													let v2562 = ((v2561.w == 4294967295u) & ((v2560 + ((((v2552 * v2552) + (v2553 * v2553)) + (v2555 * v2555)) + (((v2556 * v2556) + (v2557 * v2557)) + (v2558 * v2558)))) == 0f));
													var v2563 = v2562;
													if (!v2562) {
														let v2564 = colliders_[v2217 + 26u];
														let v2565 = bitcast<f32>(v2564.y);
														let v2566 = bitcast<f32>(v2564.z);
														let v2567 = bitcast<f32>(v2564.w);
														let v2568 = (((v2565 * v2565) + (v2566 * v2566)) + (v2567 * v2567));
														v2563 = (!((!(v2568 > 0f)) | (sqrt(v2568) < 3e+38f)));
													}
													v2549 = v2560;
													v2550 = v2563;
												}
												var v2569 = v2161;
												var v2570 = v2162;
												var v2571 = v2163;
												var v2572 = v2164;
												var v2573 = v2165;
												var v2574 = v2166;
												var v2575 = v2167;
												var v2576 = v2168;
												var v2577 = v2169;
												if v2550 {
													let v2578 = colliders_[v2217 + 18u];
													let v2579 = colliders_[v2217 + 19u];
													let v2580 = (v12 - bitcast<f32>(v2578.w));
													let v2581 = (v13 - bitcast<f32>(v2579.x));
													let v2582 = (v14 - bitcast<f32>(v2579.y));
													let v2583 = colliders_[v2217 + 16u];
													let v2584 = colliders_[v2217 + 17u];
													let v2585 = (((v2580 * bitcast<f32>(v2583.z)) + (v2581 * bitcast<f32>(v2583.w))) + (v2582 * bitcast<f32>(v2584.x)));
													let v2586 = (((v2580 * bitcast<f32>(v2584.y)) + (v2581 * bitcast<f32>(v2584.z))) + (v2582 * bitcast<f32>(v2584.w)));
													let v2587 = (((v2580 * bitcast<f32>(v2578.x)) + (v2581 * bitcast<f32>(v2578.y))) + (v2582 * bitcast<f32>(v2578.z)));
													let v2588 = colliders_[v2217 + 21u];
													let v2589 = bitcast<f32>(v2588.w);
													let v2590 = colliders_[v2217 + 22u];
													let v2591 = bitcast<f32>(v2590.x);
													let v2592 = bitcast<f32>(v2590.y);
													let v2593 = (v2028 - v2589);
													let v2594 = (v2027 - v2591);
													let v2595 = (v2026 - v2592);
													let v2596 = bitcast<f32>(v2579.z);
													let v2597 = bitcast<f32>(v2579.w);
													let v2598 = colliders_[v2217 + 20u];
													let v2599 = bitcast<f32>(v2598.x);
													let v2600 = (((v2593 * v2596) + (v2594 * v2597)) + (v2595 * v2599));
													let v2601 = bitcast<f32>(v2598.y);
													let v2602 = bitcast<f32>(v2598.z);
													let v2603 = bitcast<f32>(v2598.w);
													let v2604 = (((v2593 * v2601) + (v2594 * v2602)) + (v2595 * v2603));
													let v2605 = bitcast<f32>(v2588.x);
													let v2606 = bitcast<f32>(v2588.y);
													let v2607 = bitcast<f32>(v2588.z);
													let v2608 = (((v2593 * v2605) + (v2594 * v2606)) + (v2595 * v2607));
													let v2609 = select(0f, (v23 * v2549), v2004);
													let v2610 = (v2600 - v2585);
													let v2611 = (v2604 - v2586);
													let v2612 = (v2608 - v2587);
													let v2613 = (v2609 + sqrt((((v2610 * v2610) + (v2611 * v2611)) + (v2612 * v2612))));
													let v2614 = colliders_[v2217 + 4u];
													let v2615 = (v2614.x != 5u);
													let v2616 = (v2549 > 0f);
													var v2617 = 0u;
													var v2618 = 0f;
													var v2619 = 0f;
													var v2620 = 0f;
													var v2621 = f32();
													var v2622 = f32();
													var v2623 = f32();
													var v2624 = f32();
													var v2625 = bool();
													var v2626 = f32();
													var v2627 = f32();
													var v2628 = f32();
													var v2629 = f32();
													var v2630 = f32();
													var v2631 = u32();
													var v2632 = f32();
													var v2633 = f32();
													var v2634 = f32();
													var v2635 = f32();
													loop {
														let v2636 = v2617;
														let v2637 = v2618;
														let v2638 = v2619;
														let v2639 = v2620;
														let v2640 = v2621;
														let v2641 = v2622;
														let v2642 = v2623;
														let v2643 = (1f - v2638);
														let v2644 = (v2613 * v2643);
														let v2645 = (v2585 + (v2610 * v2638));
														let v2646 = (v2586 + (v2611 * v2638));
														let v2647 = (v2587 + (v2612 * v2638));
														let v2648 = (v1990 + v2644);
														var v2649 = f32();
														var v2650 = f32();
														var v2651 = f32();
														var v2652 = f32();
														var v2653 = true;
														if v2615 {
															let v2654 = colliders_[v2217 + 4u];
															let v2655 = bitcast<f32>(v2654.y);
															let v2656 = bitcast<f32>(v2654.z);
															let v2657 = bitcast<f32>(v2654.w);
															var v2658 = f32();
															var v2659 = f32();
															var v2660 = f32();
															var v2661 = f32();
															var v2662 = false;
															var v2663 = true;
															if (i32(v2614.x) >= i32(2u)) {
																var v2664 = f32();
																var v2665 = f32();
																var v2666 = f32();
																var v2667 = f32();
																var v2668 = false;
																var v2669 = true;
																if (i32(v2614.x) >= i32(3u)) {
																	var v2670 = f32();
																	var v2671 = f32();
																	var v2672 = f32();
																	var v2673 = f32();
																	var v2674 = true;
																	if (v2614.x == 3u) {
																		let v2675 = (v2646 - min(max(v2646, (v2655 - v2656)), (v2656 - v2655)));
																		let v2676 = sqrt(((v2647 * v2647) + ((v2645 * v2645) + (v2675 * v2675))));
																		let v2677 = (v2676 > 1e-12f);
																		let v2678 = (1f / v2676);
																		v2670 = select(0f, (v2647 * v2678), v2677);
																		v2671 = select(1f, (v2675 * v2678), v2677);
																		v2672 = select(0f, (v2645 * v2678), v2677);
																		v2673 = (v2676 - v2655);
																		v2674 = false;
																	}
																	v2664 = v2670;
																	v2665 = v2671;
																	v2666 = v2672;
																	v2667 = v2673;
																	v2668 = v2674;
																	v2669 = false;
																}
																var v2679 = v2664;
																var v2680 = v2665;
																var v2681 = v2666;
																var v2682 = v2667;
																if v2669 {
																	let v2683 = sqrt(((v2645 * v2645) + (v2647 * v2647)));
																	var v2684 = 1f;
																	var v2685 = 0f;
																	if (v2683 > 1e-12f) {
																		v2684 = (v2645 / v2683);
																		v2685 = (v2647 / v2683);
																	}
																	let v2686 = select(1f, (-1f), (v2646 < 0f));
																	let v2687 = (abs(v2683) - v2655);
																	let v2688 = (abs(v2646) - v2656);
																	let v2689 = max(v2687, 0f);
																	let v2690 = max(v2688, 0f);
																	let v2691 = sqrt(((v2689 * v2689) + (v2690 * v2690)));
																	var v2692 = f32();
																	var v2693 = f32();
																	var v2694 = f32();
																	var v2695 = true;
																	if (!(v2691 > 1e-12f)) {
																		var v2696 = v2686;
																		var v2697 = 0f;
																		var v2698 = v2688;
																		if ((!(v2688 >= v2687)) | (!(v2688 >= (-1e+30f)))) {
																			let v2699 = (!(v2687 >= (-1e+30f)));
																			v2696 = 0f;
																			v2697 = select(1f, 0f, v2699);
																			v2698 = select(v2687, (-1e+30f), v2699);
																		}
																		v2692 = v2696;
																		v2693 = v2697;
																		v2694 = v2698;
																		v2695 = false;
																	}
																	var v2700 = v2694;
																	var v2701 = v2693;
																	var v2702 = v2692;
																	if v2695 {
																		let v2703 = (1f / v2691);
																		v2700 = v2691;
																		v2701 = (v2689 * v2703);
																		v2702 = ((v2686 * v2690) * v2703);
																	}
																	v2679 = ((v2685 * v2701) + 0f);
																	v2680 = ((v2701 * 0f) + v2702);
																	v2681 = ((v2684 * v2701) + 0f);
																	v2682 = v2700;
																}
																v2658 = v2679;
																v2659 = v2680;
																v2660 = v2681;
																v2661 = v2682;
																v2662 = v2668;
																v2663 = false;
															}
															var v2704 = v2658;
															var v2705 = v2659;
															var v2706 = v2660;
															var v2707 = v2661;
															var v2708 = false;
															var v2709 = v2662;
															if v2663 {
																var v2710 = f32();
																var v2711 = f32();
																var v2712 = f32();
																var v2713 = f32();
																var v2714 = true;
																if (i32(v2614.x) >= i32(1u)) {
																	let v2715 = select(1f, (-1f), (v2645 < 0f));
																	let v2716 = select(1f, (-1f), (v2646 < 0f));
																	let v2717 = select(1f, (-1f), (v2647 < 0f));
																	let v2718 = (abs(v2645) - v2655);
																	let v2719 = (abs(v2646) - v2656);
																	let v2720 = (abs(v2647) - v2657);
																	let v2721 = max(v2718, 0f);
																	let v2722 = max(v2719, 0f);
																	let v2723 = max(v2720, 0f);
																	let v2724 = sqrt((((v2721 * v2721) + (v2722 * v2722)) + (v2723 * v2723)));
																	var v2725 = f32();
																	var v2726 = f32();
																	var v2727 = f32();
																	var v2728 = f32();
																	var v2729 = true;
																	if (!(v2724 > 1e-12f)) {
																		var v2730 = 0f;
																		var v2731 = v2716;
																		var v2732 = 0f;
																		var v2733 = v2719;
																		if select((!(v2719 >= v2720)), true, (!(v2719 >= v2718))) {
																			let v2734 = (!(v2718 >= v2720));
																			v2730 = select(0f, v2717, v2734);
																			v2731 = 0f;
																			v2732 = select(v2715, 0f, v2734);
																			v2733 = select(v2718, v2720, v2734);
																		}
																		v2725 = v2730;
																		v2726 = v2731;
																		v2727 = v2732;
																		v2728 = v2733;
																		v2729 = false;
																	}
																	var v2735 = v2725;
																	var v2736 = v2726;
																	var v2737 = v2727;
																	var v2738 = v2728;
																	if v2729 {
																		let v2739 = (1f / v2724);
																		v2735 = ((v2717 * v2723) * v2739);
																		v2736 = ((v2716 * v2722) * v2739);
																		v2737 = ((v2715 * v2721) * v2739);
																		v2738 = v2724;
																	}
																	v2710 = v2735;
																	v2711 = v2736;
																	v2712 = v2737;
																	v2713 = v2738;
																	v2714 = false;
																}
																var v2740 = false;
																var v2741 = v2662;
																if v2714 {
																	v2740 = true;
																	v2741 = (v2614.x != 0u);
																}
																v2704 = v2710;
																v2705 = v2711;
																v2706 = v2712;
																v2707 = v2713;
																v2708 = v2740;
																v2709 = v2741;
															}
															var v2742 = v2704;
															var v2743 = v2705;
															var v2744 = v2706;
															var v2745 = v2707;
															var v2746 = v2708;
															if v2709 {
																v2742 = v2657;
																v2743 = v2656;
																v2744 = v2655;
																v2745 = (((v2645 * v2655) + (v2646 * v2656)) + (v2647 * v2657));
																v2746 = false;
															}
															var v2747 = v2742;
															var v2748 = v2743;
															var v2749 = v2744;
															var v2750 = v2745;
															if v2746 {
																let v2751 = sqrt(((v2647 * v2647) + ((v2645 * v2645) + (v2646 * v2646))));
																let v2752 = (v2751 > 1e-12f);
																let v2753 = (1f / v2751);
																v2747 = select(0f, (v2647 * v2753), v2752);
																v2748 = select(1f, (v2646 * v2753), v2752);
																v2749 = select(0f, (v2645 * v2753), v2752);
																v2750 = (v2751 - v2655);
															}
															v2649 = v2747;
															v2650 = v2748;
															v2651 = v2749;
															v2652 = v2750;
															v2653 = false;
														}
														var v2754 = 0u;
														var v2755 = v2649;
														var v2756 = v2650;
														var v2757 = v2651;
														var v2758 = v2652;
														if v2653 {
															let v2759 = colliders_[v2217 + 5u];
															let v2760 = bitcast<f32>(v2759.x);
															let v2761 = bitcast<f32>(v2759.y);
															let v2762 = bitcast<f32>(v2759.z);
															let v2763 = bitcast<f32>(v2759.w);
															let v2764 = colliders_[v2217 + 6u];
															let v2765 = bitcast<f32>(v2764.x);
															let v2766 = bitcast<f32>(v2764.y);
															let v2767 = bitcast<f32>(v2764.z);
															let v2768 = bitcast<f32>(v2764.w);
															let v2769 = colliders_[v2217 + 7u];
															let v2770 = bitcast<f32>(v2769.x);
															let v2771 = colliders_[v2217 + 9u];
															let v2772 = bitcast<f32>(v2771.z);
															let v2773 = bitcast<f32>(v2771.w);
															let v2774 = colliders_[v2217 + 10u];
															let v2775 = bitcast<f32>(v2774.x);
															let v2776 = colliders_[v2217 + 8u];
															let v2777 = colliders_[v2217 + 2u];
															let v2778 = select(0f, (select(0f, (v23 * v2643), v2004) + bitcast<f32>(v2777.w)), v2616);
															let v2779 = ((v2647 * bitcast<f32>(v2776.w)) + ((v2646 * bitcast<f32>(v2776.x)) + (v2645 * bitcast<f32>(v2769.y))));
															let v2780 = ((v2647 * bitcast<f32>(v2771.x)) + ((v2646 * bitcast<f32>(v2776.y)) + (v2645 * bitcast<f32>(v2769.z))));
															let v2781 = ((v2647 * bitcast<f32>(v2771.y)) + ((v2646 * bitcast<f32>(v2776.z)) + (v2645 * bitcast<f32>(v2769.w))));
															let v2782 = colliders_[v2217 + 3u];
															let v2783 = colliders_[v2217];
															let v2784 = v2783.x + (v2782.x * u32(min(max((bitcast<f32>(v2782.y) * v2778), 0f), 7f))) * 2u;
															let v2785 = pool_[v2784];
															let v2786 = pool_[v2784 + 1u];
															let v2787 = (v2772 * max(max((bitcast<f32>(v2785.x) - v2779), ((v2779 - bitcast<f32>(v2786.x)) + 0f)), 0f));
															let v2788 = (v2773 * max(max((bitcast<f32>(v2785.y) - v2780), ((v2780 - bitcast<f32>(v2786.y)) + 0f)), 0f));
															let v2789 = (v2775 * max(max((bitcast<f32>(v2785.z) - v2781), ((v2781 - bitcast<f32>(v2786.z)) + 0f)), 0f));
															let v2790 = (!(v2778 == 0f));
															var v2791 = (v2648 * v2648);
															var v2792 = false;
															var v2793 = 0f;
															var v2794 = 0f;
															var v2795 = 0f;
															var v2796 = false;
															var v2797 = 0u;
															var v2798 = (((v2787 * v2787) + (v2788 * v2788)) + (v2789 * v2789));
															var v2799 = (v2786.w | (v2785.w << 3u));
															var v2800 = 3e+38f;
															var v2801 = 0u;
															var v2802 = f32();
															var v2803 = bool();
															var v2804 = f32();
															var v2805 = f32();
															var v2806 = f32();
															var v2807 = bool();
															var v2808 = u32();
															var v2809 = f32();
															loop {
																let v2810 = v2791;
																let v2811 = v2792;
																let v2812 = v2793;
																let v2813 = v2794;
																let v2814 = v2795;
																let v2815 = v2796;
																let v2816 = v2797;
																let v2817 = v2798;
																let v2818 = v2799;
																let v2819 = v2800;
																let v2820 = v2801;
																let v2821 = (v2817 < v2810);
																let v2822 = (v2818 & 7u);
																var v2823 = v2817;
																var v2824 = v2818;
																var v2825 = v2819;
																var v2826 = v2820;
																var v2827 = v2821;
																var v2828 = v2822;
																if (v2821 & (v2822 == 0u)) {
																	var v2829 = v2820;
																	var v2830 = v2819;
																	var v2831 = v2818;
																	var v2832 = f32();
																	var v2833 = u32();
																	var v2834 = bool();
																	var v2835 = u32();
																	var v2836 = u32();
																	var v2837 = f32();
																	loop {
																		let v2838 = v2829;
																		let v2839 = v2830;
																		let v2840 = v2831;
																		let v2841 = v2784 + (v2840 >> 3u) * 2u;
																		let v2842 = pool_[v2841];
																		let v2843 = pool_[v2841 + 1u];
																		let v2844 = (v2843.w | (v2842.w << 3u));
																		let v2845 = (v2772 * max(max((bitcast<f32>(v2842.x) - v2779), ((v2779 - bitcast<f32>(v2843.x)) + 0f)), 0f));
																		let v2846 = (v2773 * max(max((bitcast<f32>(v2842.y) - v2780), ((v2780 - bitcast<f32>(v2843.y)) + 0f)), 0f));
																		let v2847 = (v2775 * max(max((bitcast<f32>(v2842.z) - v2781), ((v2781 - bitcast<f32>(v2843.z)) + 0f)), 0f));
																		let v2848 = (((v2845 * v2845) + (v2846 * v2846)) + (v2847 * v2847));
																		let v2849 = pool_[v2841 + 2u];
																		let v2850 = pool_[v2841 + 3u];
																		let v2851 = (v2850.w | (v2849.w << 3u));
																		let v2852 = (v2772 * max(max((bitcast<f32>(v2849.x) - v2779), ((v2779 - bitcast<f32>(v2850.x)) + 0f)), 0f));
																		let v2853 = (v2773 * max(max((bitcast<f32>(v2849.y) - v2780), ((v2780 - bitcast<f32>(v2850.y)) + 0f)), 0f));
																		let v2854 = (v2775 * max(max((bitcast<f32>(v2849.z) - v2781), ((v2781 - bitcast<f32>(v2850.z)) + 0f)), 0f));
																		let v2855 = (((v2852 * v2852) + (v2853 * v2853)) + (v2854 * v2854));
																		let v2856 = (v2848 <= v2855);
																		let v2857 = select(v2848, v2855, v2856);
																		let v2858 = select(v2851, v2844, v2856);
																		let v2859 = select(v2855, v2848, v2856);
																		var v2860 = f32();
																		var v2861 = true;
																		if (!(v2857 < v2810)) {
																			v2860 = min(v2857, v2839);
																			v2861 = false;
																		}
																		var v2862 = v2860;
																		var v2863 = v2838;
																		if v2861 {
																			stack[v2838 * 2u] = select(v2844, v2851, v2856);
																			stack[v2838 * 2u + 1u] = bitcast<u32>(v2857);
																			v2862 = v2839;
																			v2863 = (v2838 + 1u);
																		}
																		let v2864 = (v2859 < v2810);
																		let v2865 = (v2858 & 7u);
																		if (!(v2864 & (v2865 == 0u))) {
																			v2832 = v2862;
																			v2833 = v2863;
																			v2834 = v2864;
																			v2835 = v2865;
																			v2836 = v2858;
																			v2837 = v2859;
																			break;
																		}
																		else {
																			v2829 = v2863;
																			v2830 = v2862;
																			v2831 = v2858;
																			continue;
																		}
																	}
																	v2823 = v2837;
																	v2824 = v2836;
																	v2825 = v2832;
																	v2826 = v2833;
																	v2827 = v2834;
																	v2828 = v2835;
																}
																var v2866 = f32();
																var v2867 = true;
																if (!v2827) {
																	v2866 = min(v2823, v2825);
																	v2867 = false;
																}
																var v2868 = v2810;
																var v2869 = v2811;
																var v2870 = v2812;
																var v2871 = v2813;
																var v2872 = v2814;
																var v2873 = v2815;
																var v2874 = v2816;
																var v2875 = v2866;
																if v2867 {
																	var v2876 = v2816;
																	var v2877 = v2815;
																	var v2878 = v2814;
																	var v2879 = v2813;
																	var v2880 = v2812;
																	var v2881 = v2811;
																	var v2882 = v2810;
																	if (v2828 != 0u) {
																		let v2883 = (v2824 >> 3u);
																		let v2884 = colliders_[v2217];
																		var v2885 = 0u;
																		var v2886 = v2816;
																		var v2887 = v2815;
																		var v2888 = v2814;
																		var v2889 = v2813;
																		var v2890 = v2812;
																		var v2891 = v2810;
																		var v2892 = f32();
																		var v2893 = f32();
																		var v2894 = f32();
																		var v2895 = f32();
																		var v2896 = bool();
																		var v2897 = u32();
																		loop {
																			let v2898 = v2885;
																			let v2899 = v2886;
																			let v2900 = v2887;
																			let v2901 = v2888;
																			let v2902 = v2889;
																			let v2903 = v2890;
																			let v2904 = v2891;
																			let v2905 = (v2898 + v2883);
																			let v2906 = (v2905 * 3u);
																			let v2907 = v2884.z + v2906;
																			let v2908 = pool_[v2907];
																			let v2909 = bitcast<f32>(v2908.x);
																			let v2910 = bitcast<f32>(v2908.y);
																			let v2911 = bitcast<f32>(v2908.z);
																			let v2912 = pool_[v2907 + 1u];
																			let v2913 = bitcast<f32>(v2912.x);
																			let v2914 = bitcast<f32>(v2912.y);
																			let v2915 = bitcast<f32>(v2912.z);
																			let v2916 = pool_[v2907 + 2u];
																			let v2917 = bitcast<f32>(v2916.x);
																			let v2918 = bitcast<f32>(v2916.y);
																			let v2919 = bitcast<f32>(v2916.z);
																			var v2920 = v2909;
																			var v2921 = v2910;
																			var v2922 = v2911;
																			var v2923 = v2913;
																			var v2924 = v2914;
																			var v2925 = v2915;
																			var v2926 = v2917;
																			var v2927 = v2918;
																			var v2928 = v2919;
																			if v2790 {
																				let v2929 = colliders_[v2217 + 2u];
																				let v2930 = v2929.x + v2906;
																				let v2931 = pool_[v2930];
																				let v2932 = pool_[v2930 + 1u];
																				let v2933 = pool_[v2930 + 2u];
																				v2920 = (v2909 - (v2778 * bitcast<f32>(v2931.x)));
																				v2921 = (v2910 - (v2778 * bitcast<f32>(v2931.y)));
																				v2922 = (v2911 - (v2778 * bitcast<f32>(v2931.z)));
																				v2923 = (v2913 - (v2778 * bitcast<f32>(v2932.x)));
																				v2924 = (v2914 - (v2778 * bitcast<f32>(v2932.y)));
																				v2925 = (v2915 - (v2778 * bitcast<f32>(v2932.z)));
																				v2926 = (v2917 - (v2778 * bitcast<f32>(v2933.x)));
																				v2927 = (v2918 - (v2778 * bitcast<f32>(v2933.y)));
																				v2928 = (v2919 - (v2778 * bitcast<f32>(v2933.z)));
																			}
																			let v2934 = (v2920 - v2779);
																			let v2935 = (v2921 - v2780);
																			let v2936 = (v2922 - v2781);
																			let v2937 = (v2923 - v2779);
																			let v2938 = (v2924 - v2780);
																			let v2939 = (v2925 - v2781);
																			let v2940 = (v2926 - v2779);
																			let v2941 = (v2927 - v2780);
																			let v2942 = (v2928 - v2781);
																			let v2943 = (v2772 * max(max(min(min(v2934, v2937), v2940), (0f - max(max(v2934, v2937), v2940))), 0f));
																			let v2944 = (v2773 * max(max(min(min(v2935, v2938), v2941), (0f - max(max(v2935, v2938), v2941))), 0f));
																			let v2945 = (v2775 * max(max(min(min(v2936, v2939), v2942), (0f - max(max(v2936, v2939), v2942))), 0f));
																			var v2946 = v2904;
																			var v2947 = v2903;
																			var v2948 = v2902;
																			var v2949 = v2901;
																			var v2950 = v2900;
																			var v2951 = v2899;
																			if (!((((v2943 * v2943) + (v2944 * v2944)) + (v2945 * v2945)) >= v2904)) {
																				let v2952 = (((v2760 * v2934) + (v2763 * v2935)) + (v2767 * v2936));
																				let v2953 = (((v2761 * v2934) + (v2765 * v2935)) + (v2768 * v2936));
																				let v2954 = (((v2762 * v2934) + (v2766 * v2935)) + (v2770 * v2936));
																				let v2955 = (((v2760 * v2937) + (v2763 * v2938)) + (v2767 * v2939));
																				let v2956 = (((v2761 * v2937) + (v2765 * v2938)) + (v2768 * v2939));
																				let v2957 = (((v2762 * v2937) + (v2766 * v2938)) + (v2770 * v2939));
																				let v2958 = (((v2760 * v2940) + (v2763 * v2941)) + (v2767 * v2942));
																				let v2959 = (((v2761 * v2940) + (v2765 * v2941)) + (v2768 * v2942));
																				let v2960 = (((v2762 * v2940) + (v2766 * v2941)) + (v2770 * v2942));
																				let v2961 = (v2955 - v2952);
																				let v2962 = (v2956 - v2953);
																				let v2963 = (v2957 - v2954);
																				let v2964 = (v2958 - v2955);
																				let v2965 = (v2959 - v2956);
																				let v2966 = (v2960 - v2957);
																				let v2967 = (v2952 - v2958);
																				let v2968 = (v2953 - v2959);
																				let v2969 = (v2954 - v2960);
																				let v2970 = ((v2962 * v2966) - (v2963 * v2965));
																				let v2971 = ((v2963 * v2964) - (v2961 * v2966));
																				let v2972 = ((v2961 * v2965) - (v2962 * v2964));
																				let v2973 = inverseSqrt((((v2972 * v2972) + ((v2970 * v2970) + (v2971 * v2971))) + 1e-30f));
																				let v2974 = (v2970 * v2973);
																				let v2975 = (v2971 * v2973);
																				let v2976 = (v2972 * v2973);
																				let v2977 = ((v2954 * v2976) + ((v2952 * v2974) + (v2953 * v2975)));
																				let v2978 = (-v2977);
																				var v2979 = v2899;
																				var v2980 = v2900;
																				var v2981 = v2901;
																				var v2982 = v2902;
																				var v2983 = v2903;
																				var v2984 = v2904;
																				if (!((v2977 * v2977) >= v2904)) {
																					let v2985 = ((((((v2952 * v2962) - (v2953 * v2961)) * v2976) + ((((v2953 * v2963) - (v2954 * v2962)) * v2974) + (((v2954 * v2961) - (v2952 * v2963)) * v2975))) > 0f) & (((((v2955 * v2965) - (v2956 * v2964)) * v2976) + ((((v2956 * v2966) - (v2957 * v2965)) * v2974) + (((v2957 * v2964) - (v2955 * v2966)) * v2975))) > 0f));
																					let v2986 = ((((((v2958 * v2968) - (v2959 * v2967)) * v2976) + ((((v2959 * v2969) - (v2960 * v2968)) * v2974) + (((v2960 * v2967) - (v2958 * v2969)) * v2975))) > 0f) & v2985);
																					var v2987 = f32();
																					var v2988 = f32();
																					var v2989 = f32();
																					var v2990 = false;
																					var v2991 = true;
																					if (!v2986) {
																						let v2992 = min(max(((-((v2954 * v2963) + ((v2952 * v2961) + (v2953 * v2962)))) / (((v2963 * v2963) + ((v2961 * v2961) + (v2962 * v2962))) + 1e-36f)), 0f), 1f);
																						let v2993 = (v2952 + (v2961 * v2992));
																						let v2994 = (v2953 + (v2962 * v2992));
																						let v2995 = (v2954 + (v2963 * v2992));
																						let v2996 = min(max(((-((v2957 * v2966) + ((v2955 * v2964) + (v2956 * v2965)))) / (((v2966 * v2966) + ((v2964 * v2964) + (v2965 * v2965))) + 1e-36f)), 0f), 1f);
																						let v2997 = (v2955 + (v2964 * v2996));
																						let v2998 = (v2956 + (v2965 * v2996));
																						let v2999 = (v2957 + (v2966 * v2996));
																						let v3000 = (((v2995 * v2995) + ((v2993 * v2993) + (v2994 * v2994))) < ((v2999 * v2999) + ((v2997 * v2997) + (v2998 * v2998))));
																						let v3001 = select(v2997, v2993, v3000);
																						let v3002 = select(v2998, v2994, v3000);
																						let v3003 = select(v2999, v2995, v3000);
																						let v3004 = min(max(((-((v2960 * v2969) + ((v2958 * v2967) + (v2959 * v2968)))) / (((v2969 * v2969) + ((v2967 * v2967) + (v2968 * v2968))) + 1e-36f)), 0f), 1f);
																						let v3005 = (v2958 + (v2967 * v3004));
																						let v3006 = (v2959 + (v2968 * v3004));
																						let v3007 = (v2960 + (v2969 * v3004));
																						let v3008 = (((v3003 * v3003) + ((v3001 * v3001) + (v3002 * v3002))) < ((v3007 * v3007) + ((v3005 * v3005) + (v3006 * v3006))));
																						let v3009 = select(v3005, v3001, v3008);
																						let v3010 = select(v3006, v3002, v3008);
																						let v3011 = select(v3007, v3003, v3008);
																						v2987 = (-v3011);
																						v2988 = (-v3010);
																						v2989 = (-v3009);
																						v2990 = (((v3011 * v3011) + ((v3009 * v3009) + (v3010 * v3010))) < v2904);
																						v2991 = false;
																					}
																					var v3012 = v2987;
																					var v3013 = v2988;
																					var v3014 = v2989;
																					var v3015 = v2990;
																					if v2991 {
																						v3012 = (v2976 * v2978);
																						v3013 = (v2975 * v2978);
																						v3014 = (v2974 * v2978);
																						v3015 = true;
																					}
																					var v3016 = v2899;
																					var v3017 = v2900;
																					var v3018 = v2901;
																					var v3019 = v2902;
																					var v3020 = v2903;
																					var v3021 = v2904;
																					if v3015 {
																						let v3022 = (((v3014 * v3014) + (v3013 * v3013)) + (v3012 * v3012));
																						let v3023 = (v3022 > 1e-24f);
																						v3016 = v2905;
																						v3017 = true;
																						v3018 = select(v2976, v3012, v3023);
																						v3019 = select(v2975, v3013, v3023);
																						v3020 = select(v2974, v3014, v3023);
																						v3021 = v3022;
																					}
																					v2979 = v3016;
																					v2980 = v3017;
																					v2981 = v3018;
																					v2982 = v3019;
																					v2983 = v3020;
																					v2984 = v3021;
																				}
																				v2946 = v2984;
																				v2947 = v2983;
																				v2948 = v2982;
																				v2949 = v2981;
																				v2950 = v2980;
																				v2951 = v2979;
																			}
																			let v3024 = (v2898 + 1u);
																			if (v3024 == v2828) {
																				v2892 = v2946;
																				v2893 = v2947;
																				v2894 = v2948;
																				v2895 = v2949;
																				v2896 = v2950;
																				v2897 = v2951;
																				break;
																			}
																			else {
																				v2885 = v3024;
																				v2886 = v2951;
																				v2887 = v2950;
																				v2888 = v2949;
																				v2889 = v2948;
																				v2890 = v2947;
																				v2891 = v2946;
																				continue;
																			}
																		}
																		v2876 = v2897;
																		v2877 = v2896;
																		v2878 = v2895;
																		v2879 = v2894;
																		v2880 = v2893;
																		v2881 = true;
																		v2882 = v2892;
																	}
																	v2868 = v2882;
																	v2869 = v2881;
																	v2870 = v2880;
																	v2871 = v2879;
																	v2872 = v2878;
																	v2873 = v2877;
																	v2874 = v2876;
																	v2875 = v2825;
																}
																var v3025 = u32();
																var v3026 = u32();
																var v3027 = f32();
																var v3028 = true;
																if (v2826 != 0u) {
																	let v3029 = (v2826 + 4294967295u);
																	let v3030 = stack[v3029 * 2u];
																	let v3031 = stack[v3029 * 2u + 1u];
																	v3025 = v3029;
																	v3026 = v3030;
																	v3027 = bitcast<f32>(v3031);
																	v3028 = false;
																}
																if v3028 {
																	v2802 = v2868;
																	v2803 = v2869;
																	v2804 = v2870;
																	v2805 = v2871;
																	v2806 = v2872;
																	v2807 = v2873;
																	v2808 = v2874;
																	v2809 = v2875;
																	break;
																}
																else {
																	v2791 = v2868;
																	v2792 = v2869;
																	v2793 = v2870;
																	v2794 = v2871;
																	v2795 = v2872;
																	v2796 = v2873;
																	v2797 = v2874;
																	v2798 = v3027;
																	v2799 = v3026;
																	v2800 = v2875;
																	v2801 = v3025;
																	continue;
																}
															}
															let v3032 = inverseSqrt(((((v2804 * v2804) + (v2805 * v2805)) + (v2806 * v2806)) + 1e-30f));
															v2754 = v2808;
															v2755 = (v2806 * v3032);
															v2756 = (v2805 * v3032);
															v2757 = (v2804 * v3032);
															v2758 = select(select(max(sqrt(v2809), v2648), v2648, v2803), sqrt(v2802), v2807);
														}
														var v3033 = v2637;
														var v3034 = false;
														var v3035 = false;
														var v3036 = v2638;
														var v3037 = v2639;
														var v3038 = v2600;
														var v3039 = v2604;
														var v3040 = v2608;
														if (!((v2636 == 0u) & (v2758 <= 0f))) {
															var v3041 = v2642;
															var v3042 = v2641;
															var v3043 = v2640;
															var v3044 = v2639;
															var v3045 = v2638;
															var v3046 = true;
															var v3047 = false;
															var v3048 = v2637;
															if (!(v2758 < min(v1991, v2637))) {
																let v3049 = (v2758 - v1988);
																var v3050 = v2608;
																var v3051 = v2604;
																var v3052 = v2600;
																var v3053 = v2639;
																var v3054 = v2638;
																var v3055 = false;
																var v3056 = false;
																if (!(v2644 <= max(v3049, 0f))) {
																	var v3057 = v2638;
																	var v3058 = true;
																	var v3059 = false;
																	if (v2636 != 47u) {
																		v3057 = min((v2638 + (max(v3049, (v2758 * 0.5f)) / v2613)), 1f);
																		v3058 = false;
																		v3059 = true;
																	}
																	v3050 = v2642;
																	v3051 = v2641;
																	v3052 = v2640;
																	v3053 = v2638;
																	v3054 = v3057;
																	v3055 = v3058;
																	v3056 = v3059;
																}
																v3041 = v3050;
																v3042 = v3051;
																v3043 = v3052;
																v3044 = v3053;
																v3045 = v3054;
																v3046 = v3055;
																v3047 = v3056;
																v3048 = v2758;
															}
															v3033 = v3048;
															v3034 = v3047;
															v3035 = v3046;
															v3036 = v3045;
															v3037 = v3044;
															v3038 = v3043;
															v3039 = v3042;
															v3040 = v3041;
														}
														if (!v3034) {
															v2624 = v3033;
															v2625 = v3035;
															v2626 = v3036;
															v2627 = v3037;
															v2628 = v3038;
															v2629 = v3039;
															v2630 = v3040;
															v2631 = v2754;
															v2632 = v2755;
															v2633 = v2756;
															v2634 = v2757;
															v2635 = v2758;
															break;
														}
														else {
															v2617 = (v2636 + 1u);
															v2618 = v3033;
															v2619 = v3036;
															v2620 = v3037;
															v2621 = v3038;
															v2622 = v3039;
															v2623 = v3040;
															continue;
														}
													}
													var v3060 = 1f;
													var v3061 = 0f;
													var v3062 = 0f;
													var v3063 = 0f;
													var v3064 = v2628;
													var v3065 = v2629;
													var v3066 = v2630;
													var v3067 = 0u;
													if v2625 {
														var v3068 = f32();
														var v3069 = f32();
														var v3070 = f32();
														var v3071 = f32();
														var v3072 = f32();
														var v3073 = f32();
														var v3074 = true;
														if (!(v2609 == 0f)) {
															let v3075 = (v23 * (1f - v2626));
															let v3076 = ((v2585 + (v2610 * v2626)) - (v2635 * v2634));
															let v3077 = ((v2586 + (v2611 * v2626)) - (v2635 * v2633));
															let v3078 = ((v2587 + (v2612 * v2626)) - (v2635 * v2632));
															let v3079 = colliders_[v2217 + 2u];
															let v3080 = bitcast<f32>(v3079.w);
															let v3081 = (v3075 + v3080);
															let v3082 = colliders_[v2217];
															let v3083 = (v2631 * 3u);
															let v3084 = v3082.z + v3083;
															let v3085 = pool_[v3084];
															let v3086 = bitcast<f32>(v3085.x);
															let v3087 = bitcast<f32>(v3085.y);
															let v3088 = bitcast<f32>(v3085.z);
															let v3089 = pool_[v3084 + 1u];
															let v3090 = bitcast<f32>(v3089.x);
															let v3091 = bitcast<f32>(v3089.y);
															let v3092 = bitcast<f32>(v3089.z);
															let v3093 = pool_[v3084 + 2u];
															let v3094 = bitcast<f32>(v3093.x);
															let v3095 = bitcast<f32>(v3093.y);
															let v3096 = bitcast<f32>(v3093.z);
															let v3097 = (!(v3081 == 0f));
															var v3098 = v3086;
															var v3099 = v3087;
															var v3100 = v3088;
															var v3101 = v3090;
															var v3102 = v3091;
															var v3103 = v3092;
															var v3104 = v3094;
															var v3105 = v3095;
															var v3106 = v3096;
															if v3097 {
																let v3107 = colliders_[v2217 + 2u];
																let v3108 = v3107.x + v3083;
																let v3109 = pool_[v3108];
																let v3110 = pool_[v3108 + 1u];
																let v3111 = pool_[v3108 + 2u];
																v3098 = (v3086 - (v3081 * bitcast<f32>(v3109.x)));
																v3099 = (v3087 - (v3081 * bitcast<f32>(v3109.y)));
																v3100 = (v3088 - (v3081 * bitcast<f32>(v3109.z)));
																v3101 = (v3090 - (v3081 * bitcast<f32>(v3110.x)));
																v3102 = (v3091 - (v3081 * bitcast<f32>(v3110.y)));
																v3103 = (v3092 - (v3081 * bitcast<f32>(v3110.z)));
																v3104 = (v3094 - (v3081 * bitcast<f32>(v3111.x)));
																v3105 = (v3095 - (v3081 * bitcast<f32>(v3111.y)));
																v3106 = (v3096 - (v3081 * bitcast<f32>(v3111.z)));
															}
															let v3112 = colliders_[v2217 + 7u];
															let v3113 = bitcast<f32>(v3112.y);
															let v3114 = bitcast<f32>(v3112.z);
															let v3115 = bitcast<f32>(v3112.w);
															let v3116 = colliders_[v2217 + 8u];
															let v3117 = bitcast<f32>(v3116.x);
															let v3118 = bitcast<f32>(v3116.y);
															let v3119 = bitcast<f32>(v3116.z);
															let v3120 = bitcast<f32>(v3116.w);
															let v3121 = colliders_[v2217 + 9u];
															let v3122 = bitcast<f32>(v3121.x);
															let v3123 = bitcast<f32>(v3121.y);
															let v3124 = (((v3076 * v3113) + (v3077 * v3117)) + (v3078 * v3120));
															let v3125 = (((v3076 * v3114) + (v3077 * v3118)) + (v3078 * v3122));
															let v3126 = (((v3076 * v3115) + (v3077 * v3119)) + (v3078 * v3123));
															let v3127 = (v3101 - v3098);
															let v3128 = (v3102 - v3099);
															let v3129 = (v3103 - v3100);
															let v3130 = (v3104 - v3098);
															let v3131 = (v3105 - v3099);
															let v3132 = (v3106 - v3100);
															let v3133 = ((v3128 * v3132) - (v3129 * v3131));
															let v3134 = ((v3129 * v3130) - (v3127 * v3132));
															let v3135 = ((v3127 * v3131) - (v3128 * v3130));
															let v3136 = (v3098 - v3124);
															let v3137 = (v3099 - v3125);
															let v3138 = (v3100 - v3126);
															let v3139 = (v3101 - v3124);
															let v3140 = (v3102 - v3125);
															let v3141 = (v3103 - v3126);
															let v3142 = (v3104 - v3124);
															let v3143 = (v3105 - v3125);
															let v3144 = (v3106 - v3126);
															let v3145 = max(((v3135 * ((v3139 * v3143) - (v3142 * v3140))) + ((v3133 * ((v3140 * v3144) - (v3143 * v3141))) + (v3134 * ((v3142 * v3141) - (v3139 * v3144))))), 1e-30f);
															let v3146 = max(((v3135 * ((v3142 * v3137) - (v3136 * v3143))) + ((v3133 * ((v3143 * v3138) - (v3137 * v3144))) + (v3134 * ((v3136 * v3144) - (v3142 * v3138))))), 1e-30f);
															let v3147 = max(((v3135 * ((v3136 * v3140) - (v3139 * v3137))) + ((v3133 * ((v3137 * v3141) - (v3140 * v3138))) + (v3134 * ((v3139 * v3138) - (v3136 * v3141))))), 1e-30f);
															let v3148 = (1f / (v3147 + (v3145 + v3146)));
															let v3149 = (v3145 * v3148);
															let v3150 = (v3146 * v3148);
															let v3151 = (v3147 * v3148);
															let v3152 = colliders_[v2217 + 2u];
															let v3153 = v3152.x + v3083;
															let v3154 = pool_[v3153];
															let v3155 = bitcast<f32>(v3154.x);
															let v3156 = bitcast<f32>(v3154.y);
															let v3157 = bitcast<f32>(v3154.z);
															let v3158 = pool_[v3153 + 1u];
															let v3159 = bitcast<f32>(v3158.x);
															let v3160 = bitcast<f32>(v3158.y);
															let v3161 = bitcast<f32>(v3158.z);
															let v3162 = pool_[v3153 + 2u];
															let v3163 = bitcast<f32>(v3162.x);
															let v3164 = bitcast<f32>(v3162.y);
															let v3165 = bitcast<f32>(v3162.z);
															let v3166 = ((v3163 * v3151) + ((v3155 * v3149) + (v3159 * v3150)));
															let v3167 = ((v3164 * v3151) + ((v3156 * v3149) + (v3160 * v3150)));
															let v3168 = ((v3165 * v3151) + ((v3157 * v3149) + (v3161 * v3150)));
															let v3169 = colliders_[v2217 + 5u];
															let v3170 = colliders_[v2217 + 6u];
															let v3171 = (v3076 + (v3075 * (((bitcast<f32>(v3169.x) * v3166) + (bitcast<f32>(v3169.w) * v3167)) + (v3168 * bitcast<f32>(v3170.z)))));
															let v3172 = (v3077 + (v3075 * (((bitcast<f32>(v3169.y) * v3166) + (bitcast<f32>(v3170.x) * v3167)) + (v3168 * bitcast<f32>(v3170.w)))));
															let v3173 = (v3078 + (v3075 * (((bitcast<f32>(v3169.z) * v3166) + (bitcast<f32>(v3170.y) * v3167)) + (v3168 * bitcast<f32>(v3112.x)))));
															var v3174 = v3086;
															var v3175 = v3087;
															var v3176 = v3088;
															var v3177 = v3090;
															var v3178 = v3091;
															var v3179 = v3092;
															var v3180 = v3094;
															var v3181 = v3095;
															var v3182 = v3096;
															if v3097 {
																v3174 = (v3086 - (v3081 * v3155));
																v3175 = (v3087 - (v3081 * v3156));
																v3176 = (v3088 - (v3081 * v3157));
																v3177 = (v3090 - (v3081 * v3159));
																v3178 = (v3091 - (v3081 * v3160));
																v3179 = (v3092 - (v3081 * v3161));
																v3180 = (v3094 - (v3081 * v3163));
																v3181 = (v3095 - (v3081 * v3164));
																v3182 = (v3096 - (v3081 * v3165));
															}
															let v3183 = (v3177 - v3174);
															let v3184 = (v3178 - v3175);
															let v3185 = (v3179 - v3176);
															let v3186 = (v3180 - v3174);
															let v3187 = (v3181 - v3175);
															let v3188 = (v3182 - v3176);
															let v3189 = ((v3184 * v3188) - (v3185 * v3187));
															let v3190 = ((v3185 * v3186) - (v3183 * v3188));
															let v3191 = ((v3183 * v3187) - (v3184 * v3186));
															let v3192 = ((v3115 * v3191) + ((v3113 * v3189) + (v3114 * v3190)));
															let v3193 = ((v3119 * v3191) + ((v3117 * v3189) + (v3118 * v3190)));
															let v3194 = ((v3123 * v3191) + ((v3120 * v3189) + (v3122 * v3190)));
															let v3195 = inverseSqrt((((v3194 * v3194) + ((v3192 * v3192) + (v3193 * v3193))) + 1e-30f));
															let v3196 = (v3195 * v3192);
															let v3197 = (v3195 * v3193);
															let v3198 = (v3195 * v3194);
															var v3199 = v3086;
															var v3200 = v3087;
															var v3201 = v3088;
															var v3202 = v3090;
															var v3203 = v3091;
															var v3204 = v3092;
															var v3205 = v3094;
															var v3206 = v3095;
															var v3207 = v3096;
															if (!(v3080 == 0f)) {
																v3199 = (v3086 - (v3080 * v3155));
																v3200 = (v3087 - (v3080 * v3156));
																v3201 = (v3088 - (v3080 * v3157));
																v3202 = (v3090 - (v3080 * v3159));
																v3203 = (v3091 - (v3080 * v3160));
																v3204 = (v3092 - (v3080 * v3161));
																v3205 = (v3094 - (v3080 * v3163));
																v3206 = (v3095 - (v3080 * v3164));
																v3207 = (v3096 - (v3080 * v3165));
															}
															let v3208 = (v3202 - v3199);
															let v3209 = (v3203 - v3200);
															let v3210 = (v3204 - v3201);
															let v3211 = (v3205 - v3199);
															let v3212 = (v3206 - v3200);
															let v3213 = (v3207 - v3201);
															let v3214 = ((v3209 * v3213) - (v3210 * v3212));
															let v3215 = ((v3210 * v3211) - (v3208 * v3213));
															let v3216 = ((v3208 * v3212) - (v3209 * v3211));
															let v3217 = ((v3115 * v3216) + ((v3113 * v3214) + (v3114 * v3215)));
															let v3218 = ((v3119 * v3216) + ((v3117 * v3214) + (v3118 * v3215)));
															let v3219 = ((v3123 * v3216) + ((v3120 * v3214) + (v3122 * v3215)));
															let v3220 = inverseSqrt((((v3219 * v3219) + ((v3217 * v3217) + (v3218 * v3218))) + 1e-30f));
															let v3221 = (v3220 * v3217);
															let v3222 = (v3220 * v3218);
															let v3223 = (v3220 * v3219);
															let v3224 = ((v3197 * v3223) - (v3198 * v3222));
															let v3225 = ((v3198 * v3221) - (v3196 * v3223));
															let v3226 = ((v3196 * v3222) - (v3197 * v3221));
															let v3227 = ((v2632 * v3225) - (v2633 * v3226));
															let v3228 = ((v2634 * v3226) - (v2632 * v3224));
															let v3229 = ((v2633 * v3224) - (v2634 * v3225));
															let v3230 = (1f / max((((v3198 * v3223) + ((v3196 * v3221) + (v3197 * v3222))) + 1f), 0.001f));
															let v3231 = ((v2634 + v3227) + (((v3225 * v3229) - (v3226 * v3228)) * v3230));
															let v3232 = ((v2633 + v3228) + (((v3226 * v3227) - (v3224 * v3229)) * v3230));
															let v3233 = ((v2632 + v3229) + (((v3224 * v3228) - (v3225 * v3227)) * v3230));
															let v3234 = inverseSqrt((((v3233 * v3233) + ((v3231 * v3231) + (v3232 * v3232))) + 1e-30f));
															let v3235 = (v3234 * v3231);
															let v3236 = (v3234 * v3232);
															let v3237 = (v3234 * v3233);
															let v3238 = max(min(v1988, v2624), v2635);
															v3068 = (v3173 + (v3238 * v3237));
															v3069 = (v3172 + (v3238 * v3236));
															v3070 = (v3171 + (v3238 * v3235));
															v3071 = v3237;
															v3072 = v3236;
															v3073 = v3235;
															v3074 = false;
														}
														var v3239 = v3068;
														var v3240 = v3069;
														var v3241 = v3070;
														var v3242 = v3071;
														var v3243 = v3072;
														var v3244 = v3073;
														if v3074 {
															let v3245 = (v2635 < v2624);
															v3239 = (v2587 + (v2612 * v2627));
															v3240 = (v2586 + (v2611 * v2627));
															v3241 = (v2585 + (v2610 * v2627));
															v3242 = select(0f, v2632, v3245);
															v3243 = select(0f, v2633, v3245);
															v3244 = select(0f, v2634, v3245);
														}
														v3060 = v2627;
														v3061 = v3244;
														v3062 = v3243;
														v3063 = v3242;
														v3064 = v3241;
														v3065 = v3240;
														v3066 = v3239;
														v3067 = v2631;
													}
													var v3246 = v2161;
													var v3247 = v2162;
													var v3248 = v2163;
													var v3249 = v2164;
													var v3250 = v2165;
													var v3251 = v2166;
													var v3252 = v2167;
													var v3253 = v2168;
													var v3254 = v2169;
													if (!(v3060 >= v2168)) {
														v3246 = v3067;
														v3247 = (v2592 + (((v2599 * v3064) + (v2603 * v3065)) + (v2607 * v3066)));
														v3248 = (v2591 + (((v2597 * v3064) + (v2602 * v3065)) + (v2606 * v3066)));
														v3249 = (v2589 + (((v2596 * v3064) + (v2601 * v3065)) + (v2605 * v3066)));
														v3250 = (((v2599 * v3061) + (v2603 * v3062)) + (v2607 * v3063));
														v3251 = (((v2597 * v3061) + (v2602 * v3062)) + (v2606 * v3063));
														v3252 = (((v2596 * v3061) + (v2601 * v3062)) + (v2605 * v3063));
														v3253 = v3060;
														v3254 = v2170;
													}
													v2569 = v3246;
													v2570 = v3247;
													v2571 = v3248;
													v2572 = v3249;
													v2573 = v3250;
													v2574 = v3251;
													v2575 = v3252;
													v2576 = v3253;
													v2577 = v3254;
												}
												v2536 = v2569;
												v2537 = v2570;
												v2538 = v2571;
												v2539 = v2572;
												v2540 = v2573;
												v2541 = v2574;
												v2542 = v2575;
												v2543 = v2576;
												v2544 = v2577;
											}
											v2208 = v2544;
											v2209 = v2543;
											v2210 = v2542;
											v2211 = v2541;
											v2212 = v2540;
											v2213 = v2539;
											v2214 = v2538;
											v2215 = v2537;
											v2216 = v2536;
										}
										let v3255 = (v2160 + 1u);
										if (v3255 == v2100) {
											v2151 = v2208;
											v2152 = v2209;
											v2153 = v2210;
											v2154 = v2211;
											v2155 = v2212;
											v2156 = v2213;
											v2157 = v2214;
											v2158 = v2215;
											v2159 = v2216;
											break;
										}
										else {
											v2141 = v3255;
											v2142 = v2216;
											v2143 = v2215;
											v2144 = v2214;
											v2145 = v2213;
											v2146 = v2212;
											v2147 = v2211;
											v2148 = v2210;
											v2149 = v2209;
											v2150 = v2208;
											continue;
										}
									}
									v2131 = v2159;
									v2132 = v2158;
									v2133 = v2157;
									v2134 = v2156;
									v2135 = v2155;
									v2136 = v2154;
									v2137 = v2153;
									v2138 = v2152;
									v2139 = v2151;
								}
								var v3256 = u32();
								var v3257 = u32();
								var v3258 = f32();
								var v3259 = true;
								if (v2098 != 0u) {
									let v3260 = (v2098 + 4294967295u);
									let v3261 = stack[v3260 * 2u + 64u];
									let v3262 = stack[v3260 * 2u + 65u];
									v3256 = v3260;
									v3257 = v3261;
									v3258 = bitcast<f32>(v3262);
									v3259 = false;
								}
								if v3259 {
									v2075 = v2131;
									v2076 = v2132;
									v2077 = v2133;
									v2078 = v2134;
									v2079 = v2135;
									v2080 = v2136;
									v2081 = v2137;
									v2082 = v2139;
									break;
								}
								else {
									v2063 = v2139;
									v2064 = v2138;
									v2065 = v2137;
									v2066 = v2136;
									v2067 = v2135;
									v2068 = v2134;
									v2069 = v2133;
									v2070 = v2132;
									v2071 = v2131;
									v2072 = v3258;
									v2073 = v3257;
									v2074 = v3256;
									continue;
								}
							}
							v2047 = ((((v2075 << 12u) | v2082) >> 12u) * 3u);
							v2048 = v2076;
							v2049 = v2077;
							v2050 = v2078;
							v2051 = v2079;
							v2052 = v2080;
							v2053 = v2081;
							v2054 = v2082;
						}
						v2036 = v2054;
						v2037 = v2053;
						v2038 = v2052;
						v2039 = v2051;
						v2040 = v2050;
						v2041 = v2049;
						v2042 = v2048;
						v2043 = v2047;
					}
					var v3263 = 2u;
					var v3264 = false;
					var v3265 = v2023;
					var v3266 = v2024;
					var v3267 = v2025;
					var v3268 = v2026;
					var v3269 = v2027;
					var v3270 = v2028;
					var v3271 = v2029;
					if (v2036 != 4294967295u) {
						let v3272 = (v2036 & 4095u);
						let v3273 = v2000 + v3272 * 27u;
						let v3274 = colliders_[v3273 + 22u];
						let v3275 = colliders_[v3273 + 23u];
						let v3276 = bitcast<f32>(v3275.y);
						let v3277 = bitcast<f32>(v3275.z);
						let v3278 = bitcast<f32>(v3275.w);
						let v3279 = colliders_[v3273 + 21u];
						let v3280 = (v2040 - bitcast<f32>(v3279.w));
						let v3281 = (v2041 - bitcast<f32>(v3274.x));
						let v3282 = (v2042 - bitcast<f32>(v3274.y));
						let v3283 = (bitcast<f32>(v3274.z) + ((v3277 * v3282) - (v3278 * v3281)));
						let v3284 = (bitcast<f32>(v3274.w) + ((v3278 * v3280) - (v3276 * v3282)));
						let v3285 = (bitcast<f32>(v3275.x) + ((v3276 * v3281) - (v3277 * v3280)));
						let v3286 = colliders_[v3273 + 2u];
						var v3287 = 0f;
						var v3288 = 0f;
						var v3289 = 0f;
						if (!(bitcast<f32>(v3286.z) == 0f)) {
							let v3290 = colliders_[v3273 + 19u];
							let v3291 = bitcast<f32>(v3290.z);
							let v3292 = bitcast<f32>(v3290.w);
							let v3293 = colliders_[v3273 + 20u];
							let v3294 = bitcast<f32>(v3293.x);
							let v3295 = (((v3280 * v3291) + (v3281 * v3292)) + (v3282 * v3294));
							let v3296 = bitcast<f32>(v3293.y);
							let v3297 = bitcast<f32>(v3293.z);
							let v3298 = bitcast<f32>(v3293.w);
							let v3299 = (((v3280 * v3296) + (v3281 * v3297)) + (v3282 * v3298));
							let v3300 = colliders_[v3273 + 21u];
							let v3301 = bitcast<f32>(v3300.x);
							let v3302 = bitcast<f32>(v3300.y);
							let v3303 = bitcast<f32>(v3300.z);
							let v3304 = (((v3280 * v3301) + (v3281 * v3302)) + (v3282 * v3303));
							let v3305 = colliders_[v3273 + 2u];
							let v3306 = bitcast<f32>(v3305.w);
							let v3307 = colliders_[v3273];
							let v3308 = v3307.z + v2043;
							let v3309 = pool_[v3308];
							let v3310 = bitcast<f32>(v3309.x);
							let v3311 = bitcast<f32>(v3309.y);
							let v3312 = bitcast<f32>(v3309.z);
							let v3313 = pool_[v3308 + 1u];
							let v3314 = bitcast<f32>(v3313.x);
							let v3315 = bitcast<f32>(v3313.y);
							let v3316 = bitcast<f32>(v3313.z);
							let v3317 = pool_[v3308 + 2u];
							let v3318 = bitcast<f32>(v3317.x);
							let v3319 = bitcast<f32>(v3317.y);
							let v3320 = bitcast<f32>(v3317.z);
							var v3321 = v3310;
							var v3322 = v3311;
							var v3323 = v3312;
							var v3324 = v3314;
							var v3325 = v3315;
							var v3326 = v3316;
							var v3327 = v3318;
							var v3328 = v3319;
							var v3329 = v3320;
							if (!(v3306 == 0f)) {
								let v3330 = colliders_[v3273 + 2u];
								let v3331 = v3330.x + v2043;
								let v3332 = pool_[v3331];
								let v3333 = pool_[v3331 + 1u];
								let v3334 = pool_[v3331 + 2u];
								v3321 = (v3310 - (v3306 * bitcast<f32>(v3332.x)));
								v3322 = (v3311 - (v3306 * bitcast<f32>(v3332.y)));
								v3323 = (v3312 - (v3306 * bitcast<f32>(v3332.z)));
								v3324 = (v3314 - (v3306 * bitcast<f32>(v3333.x)));
								v3325 = (v3315 - (v3306 * bitcast<f32>(v3333.y)));
								v3326 = (v3316 - (v3306 * bitcast<f32>(v3333.z)));
								v3327 = (v3318 - (v3306 * bitcast<f32>(v3334.x)));
								v3328 = (v3319 - (v3306 * bitcast<f32>(v3334.y)));
								v3329 = (v3320 - (v3306 * bitcast<f32>(v3334.z)));
							}
							let v3335 = colliders_[v3273 + 7u];
							let v3336 = colliders_[v3273 + 8u];
							let v3337 = colliders_[v3273 + 9u];
							let v3338 = (((v3295 * bitcast<f32>(v3335.y)) + (v3299 * bitcast<f32>(v3336.x))) + (v3304 * bitcast<f32>(v3336.w)));
							let v3339 = (((v3295 * bitcast<f32>(v3335.z)) + (v3299 * bitcast<f32>(v3336.y))) + (v3304 * bitcast<f32>(v3337.x)));
							let v3340 = (((v3295 * bitcast<f32>(v3335.w)) + (v3299 * bitcast<f32>(v3336.z))) + (v3304 * bitcast<f32>(v3337.y)));
							let v3341 = (v3324 - v3321);
							let v3342 = (v3325 - v3322);
							let v3343 = (v3326 - v3323);
							let v3344 = (v3327 - v3321);
							let v3345 = (v3328 - v3322);
							let v3346 = (v3329 - v3323);
							let v3347 = ((v3342 * v3346) - (v3343 * v3345));
							let v3348 = ((v3343 * v3344) - (v3341 * v3346));
							let v3349 = ((v3341 * v3345) - (v3342 * v3344));
							let v3350 = (v3321 - v3338);
							let v3351 = (v3322 - v3339);
							let v3352 = (v3323 - v3340);
							let v3353 = (v3324 - v3338);
							let v3354 = (v3325 - v3339);
							let v3355 = (v3326 - v3340);
							let v3356 = (v3327 - v3338);
							let v3357 = (v3328 - v3339);
							let v3358 = (v3329 - v3340);
							let v3359 = max(((v3349 * ((v3353 * v3357) - (v3356 * v3354))) + ((v3347 * ((v3354 * v3358) - (v3357 * v3355))) + (v3348 * ((v3356 * v3355) - (v3353 * v3358))))), 1e-30f);
							let v3360 = max(((v3349 * ((v3356 * v3351) - (v3350 * v3357))) + ((v3347 * ((v3357 * v3352) - (v3351 * v3358))) + (v3348 * ((v3350 * v3358) - (v3356 * v3352))))), 1e-30f);
							let v3361 = max(((v3349 * ((v3350 * v3354) - (v3353 * v3351))) + ((v3347 * ((v3351 * v3355) - (v3354 * v3352))) + (v3348 * ((v3353 * v3352) - (v3350 * v3355))))), 1e-30f);
							let v3362 = (1f / (v3361 + (v3359 + v3360)));
							let v3363 = (v3359 * v3362);
							let v3364 = (v3360 * v3362);
							let v3365 = (v3361 * v3362);
							let v3366 = colliders_[v3273 + 2u];
							let v3367 = v3366.x + v2043;
							let v3368 = pool_[v3367];
							let v3369 = pool_[v3367 + 1u];
							let v3370 = pool_[v3367 + 2u];
							let v3371 = ((bitcast<f32>(v3370.x) * v3365) + ((bitcast<f32>(v3368.x) * v3363) + (bitcast<f32>(v3369.x) * v3364)));
							let v3372 = ((bitcast<f32>(v3370.y) * v3365) + ((bitcast<f32>(v3368.y) * v3363) + (bitcast<f32>(v3369.y) * v3364)));
							let v3373 = ((bitcast<f32>(v3370.z) * v3365) + ((bitcast<f32>(v3368.z) * v3363) + (bitcast<f32>(v3369.z) * v3364)));
							let v3374 = colliders_[v3273 + 5u];
							let v3375 = colliders_[v3273 + 6u];
							let v3376 = (((bitcast<f32>(v3374.x) * v3371) + (bitcast<f32>(v3374.w) * v3372)) + (v3373 * bitcast<f32>(v3375.z)));
							let v3377 = (((bitcast<f32>(v3374.y) * v3371) + (bitcast<f32>(v3375.x) * v3372)) + (v3373 * bitcast<f32>(v3375.w)));
							let v3378 = (((bitcast<f32>(v3374.z) * v3371) + (bitcast<f32>(v3375.y) * v3372)) + (v3373 * bitcast<f32>(v3335.x)));
							v3287 = (((v3294 * v3376) + (v3298 * v3377)) + (v3303 * v3378));
							v3288 = (((v3292 * v3376) + (v3297 * v3377)) + (v3302 * v3378));
							v3289 = (((v3291 * v3376) + (v3296 * v3377)) + (v3301 * v3378));
						}
						let v3379 = (v2025 - (v3283 + v3289));
						let v3380 = (v2024 - (v3284 + v3288));
						let v3381 = (v2023 - (v3285 + v3287));
						let v3382 = (((v2037 * v3379) + (v2038 * v3380)) + (v2039 * v3381));
						var v3383 = v2023;
						var v3384 = v2024;
						var v3385 = v2025;
						if (!(v3382 >= 0f)) {
							let v3386 = colliders_[v3273 + 24u];
							let v3387 = ((max(bitcast<f32>(v3386.y), 0f) + 1f) * (-v3382));
							let v3388 = (v3379 - (v2037 * v3382));
							let v3389 = (v3380 - (v2038 * v3382));
							let v3390 = (v3381 - (v2039 * v3382));
							let v3391 = (max(bitcast<f32>(v3386.x), 0f) * v3387);
							let v3392 = ((v3390 * v3390) + ((v3388 * v3388) + (v3389 * v3389)));
							var v3393 = v3388;
							var v3394 = v3389;
							var v3395 = v3390;
							if (v3392 > (v3391 * v3391)) {
								let v3396 = (v3391 * inverseSqrt(v3392));
								v3393 = (v3388 * v3396);
								v3394 = (v3389 * v3396);
								v3395 = (v3390 * v3396);
							}
							let v3397 = ((v2037 * v3387) - v3393);
							let v3398 = ((v2038 * v3387) - v3394);
							let v3399 = ((v2039 * v3387) - v3395);
							let v3400 = (v2025 + v3397);
							let v3401 = (v2024 + v3398);
							let v3402 = (v2023 + v3399);
							let v3403 = colliders_[v3273 + 24u];
							let v3404 = bitcast<f32>(v3403.z);
							if (!(v3404 == 0f)) {
								if (!((((v3397 * v3397) + (v3398 * v3398)) + (v3399 * v3399)) == 0f)) {
									let v3405 = (1f / v3404);
									let v3406 = (v3405 * ((v3282 * v3398) - (v3281 * v3399)));
									let v3407 = (v3405 * ((v3280 * v3399) - (v3282 * v3397)));
									let v3408 = (((v3281 * v3397) - (v3280 * v3398)) * v3405);
									let v3409 = v2005 * 2u + v3272 * 31u;
									let v3410 = wide_from_float(min(max((v3397 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3411 = u32(atomicAdd(&impulse_sums_[v3409 * 2u], u32(v3410.x)));
									let v3412 = (u32((v3411 > (v3410.x ^ 4294967295u))) + vec2u(v3410.y >> 0u, 0u).x);
									if (v3412 != 0u) {
										atomicAdd(&impulse_sums_[v3409 * 2u + 1u], u32(v3412));
									}
									let v3413 = wide_from_float(min(max((v3398 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3414 = u32(atomicAdd(&impulse_sums_[v3409 * 2u + 2u], u32(v3413.x)));
									let v3415 = (u32((v3414 > (v3413.x ^ 4294967295u))) + vec2u(v3413.y >> 0u, 0u).x);
									if (v3415 != 0u) {
										atomicAdd(&impulse_sums_[v3409 * 2u + 3u], u32(v3415));
									}
									let v3416 = wide_from_float(min(max((v3399 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3417 = u32(atomicAdd(&impulse_sums_[v3409 * 2u + 4u], u32(v3416.x)));
									let v3418 = (u32((v3417 > (v3416.x ^ 4294967295u))) + vec2u(v3416.y >> 0u, 0u).x);
									if (v3418 != 0u) {
										atomicAdd(&impulse_sums_[v3409 * 2u + 5u], u32(v3418));
									}
									let v3419 = wide_from_float(min(max((v3406 * 16777216f), (-1e+15f)), 1e+15f));
									let v3420 = u32(atomicAdd(&impulse_sums_[v3409 * 2u + 6u], u32(v3419.x)));
									let v3421 = (u32((v3420 > (v3419.x ^ 4294967295u))) + vec2u(v3419.y >> 0u, 0u).x);
									if (v3421 != 0u) {
										atomicAdd(&impulse_sums_[v3409 * 2u + 7u], u32(v3421));
									}
									let v3422 = wide_from_float(min(max((v3407 * 16777216f), (-1e+15f)), 1e+15f));
									let v3423 = u32(atomicAdd(&impulse_sums_[v3409 * 2u + 8u], u32(v3422.x)));
									let v3424 = (u32((v3423 > (v3422.x ^ 4294967295u))) + vec2u(v3422.y >> 0u, 0u).x);
									if (v3424 != 0u) {
										atomicAdd(&impulse_sums_[v3409 * 2u + 9u], u32(v3424));
									}
									let v3425 = wide_from_float(min(max((v3408 * 16777216f), (-1e+15f)), 1e+15f));
									let v3426 = u32(atomicAdd(&impulse_sums_[v3409 * 2u + 10u], u32(v3425.x)));
									let v3427 = (u32((v3426 > (v3425.x ^ 4294967295u))) + vec2u(v3425.y >> 0u, 0u).x);
									if (v3427 != 0u) {
										atomicAdd(&impulse_sums_[v3409 * 2u + 11u], u32(v3427));
									}
								}
							}
							v3383 = v3402;
							v3384 = v3401;
							v3385 = v3400;
						}
						let v3428 = v2000 + v2036 * 27u;
						let v3429 = colliders_[v3428 + 22u];
						let v3430 = bitcast<f32>(v3429.z);
						let v3431 = bitcast<f32>(v3429.w);
						let v3432 = colliders_[v3428 + 23u];
						let v3433 = bitcast<f32>(v3432.x);
						let v3434 = bitcast<f32>(v3432.y);
						let v3435 = bitcast<f32>(v3432.z);
						let v3436 = bitcast<f32>(v3432.w);
						let v3437 = colliders_[v3428 + 2u];
						let v3438 = colliders_[v3428 + 24u];
						let v3439 = ((v3438.w == 4294967295u) & ((bitcast<f32>(v3437.z) + ((((v3430 * v3430) + (v3431 * v3431)) + (v3433 * v3433)) + (((v3434 * v3434) + (v3435 * v3435)) + (v3436 * v3436)))) == 0f));
						var v3440 = 1u;
						var v3441 = false;
						var v3442 = v2029;
						if (!v3439) {
							let v3443 = colliders_[v3428 + 26u];
							let v3444 = bitcast<f32>(v3443.y);
							let v3445 = bitcast<f32>(v3443.z);
							let v3446 = bitcast<f32>(v3443.w);
							let v3447 = (((v3444 * v3444) + (v3445 * v3445)) + (v3446 * v3446));
							var v3448 = 1u;
							var v3449 = false;
							var v3450 = v2029;
							if (!((v3447 > 0f) & (sqrt(v3447) == 3e+38f))) {
								v3448 = 0u;
								v3449 = true;
								v3450 = v2036;
							}
							v3440 = v3448;
							v3441 = v3449;
							v3442 = v3450;
						}
						v3263 = v3440;
						v3264 = v3441;
						v3265 = v3383;
						v3266 = v3384;
						v3267 = v3385;
						v3268 = v2042;
						v3269 = v2041;
						v3270 = v2040;
						v3271 = v3442;
					}
					var v3451 = u32();
					var v3452 = v3263;
					var v3453 = true;
					if v3264 {
						let v3454 = (v2022 + 1u);
						v3451 = v3454;
						v3452 = 2u;
						v3453 = (v3454 == 4u);
					}
					if v3453 {
						v2014 = v3452;
						v2015 = v3265;
						v2016 = v3266;
						v2017 = v3267;
						v2018 = v3268;
						v2019 = v3269;
						v2020 = v3270;
						v2021 = v3271;
						break;
					}
					else {
						v2006 = v3451;
						v2007 = v3265;
						v2008 = v3266;
						v2009 = v3267;
						v2010 = v3268;
						v2011 = v3269;
						v2012 = v3270;
						v2013 = v3271;
						continue;
					}
				}
				var v3455 = v2015;
				var v3456 = v2016;
				var v3457 = v2017;
				var v3458 = v2018;
				var v3459 = v2019;
				var v3460 = v2020;
				if (!select((v2021 == 4294967295u), true, (v2014 != 2u))) {
					var v3461 = v2015;
					var v3462 = v2016;
					var v3463 = v2017;
					var v3464 = v2018;
					var v3465 = v2019;
					var v3466 = v2020;
					if v37 {
						let v3467 = bitcast<f32>(signature_[6u].z);
						let v3468 = bitcast<f32>(signature_[6u].w);
						let v3469 = bitcast<f32>(signature_[7u].x);
						let v3470 = (((v3467 * v3467) + (v3468 * v3468)) + (v3469 * v3469));
						var v3471 = f32();
						var v3472 = f32();
						var v3473 = f32();
						var v3474 = f32();
						var v3475 = f32();
						var v3476 = f32();
						var v3477 = f32();
						var v3478 = f32();
						var v3479 = f32();
						var v3480 = true;
						if (!((abs(v34) * v3470) < 1e-20f)) {
							let v3481 = sqrt(v3470);
							let v3482 = (v3481 * (-v34));
							let v3483 = (1f / v3481);
							let v3484 = (v3467 * v3483);
							let v3485 = (v3468 * v3483);
							let v3486 = (v3469 * v3483);
							let v3487 = (abs(v3482) < 0.03f);
							var v3488 = f32();
							var v3489 = true;
							if (!v3487) {
								v3488 = sin(v3482);
								v3489 = false;
							}
							var v3490 = v3488;
							if v3489 {
								v3490 = (v3482 * (1f - ((v3482 * v3482) / 6f)));
							}
							let v3491 = select((1f - cos(v3482)), (v3482 * (v3490 * 0.5f)), v3487);
							let v3492 = bitcast<f32>(signature_[2u].w);
							let v3493 = bitcast<f32>(signature_[3u].x);
							let v3494 = bitcast<f32>(signature_[3u].y);
							let v3495 = ((v3485 * v3494) - (v3486 * v3493));
							let v3496 = ((v3486 * v3492) - (v3484 * v3494));
							let v3497 = ((v3484 * v3493) - (v3485 * v3492));
							let v3498 = bitcast<f32>(signature_[3u].z);
							let v3499 = bitcast<f32>(signature_[3u].w);
							let v3500 = bitcast<f32>(signature_[4u].x);
							let v3501 = ((v3485 * v3500) - (v3486 * v3499));
							let v3502 = ((v3486 * v3498) - (v3484 * v3500));
							let v3503 = ((v3484 * v3499) - (v3485 * v3498));
							let v3504 = bitcast<f32>(signature_[4u].y);
							let v3505 = bitcast<f32>(signature_[4u].z);
							let v3506 = bitcast<f32>(signature_[4u].w);
							let v3507 = ((v3485 * v3506) - (v3486 * v3505));
							let v3508 = ((v3486 * v3504) - (v3484 * v3506));
							let v3509 = ((v3484 * v3505) - (v3485 * v3504));
							v3471 = ((v3506 + (v3490 * v3509)) + (v3491 * ((v3484 * v3508) - (v3485 * v3507))));
							v3472 = ((v3505 + (v3490 * v3508)) + (v3491 * ((v3486 * v3507) - (v3484 * v3509))));
							v3473 = ((v3504 + (v3490 * v3507)) + (v3491 * ((v3485 * v3509) - (v3486 * v3508))));
							v3474 = ((v3500 + (v3490 * v3503)) + (v3491 * ((v3484 * v3502) - (v3485 * v3501))));
							v3475 = ((v3499 + (v3490 * v3502)) + (v3491 * ((v3486 * v3501) - (v3484 * v3503))));
							v3476 = ((v3498 + (v3490 * v3501)) + (v3491 * ((v3485 * v3503) - (v3486 * v3502))));
							v3477 = ((v3492 + (v3490 * v3495)) + (v3491 * ((v3485 * v3497) - (v3486 * v3496))));
							v3478 = ((v3493 + (v3490 * v3496)) + (v3491 * ((v3486 * v3495) - (v3484 * v3497))));
							v3479 = ((v3494 + (v3490 * v3497)) + (v3491 * ((v3484 * v3496) - (v3485 * v3495))));
							v3480 = false;
						}
						var v3510 = v3479;
						var v3511 = v3478;
						var v3512 = v3477;
						var v3513 = v3476;
						var v3514 = v3475;
						var v3515 = v3474;
						var v3516 = v3473;
						var v3517 = v3472;
						var v3518 = v3471;
						if v3480 {
							v3510 = bitcast<f32>(signature_[3u].y);
							v3511 = bitcast<f32>(signature_[3u].x);
							v3512 = bitcast<f32>(signature_[2u].w);
							v3513 = bitcast<f32>(signature_[3u].z);
							v3514 = bitcast<f32>(signature_[3u].w);
							v3515 = bitcast<f32>(signature_[4u].x);
							v3516 = bitcast<f32>(signature_[4u].y);
							v3517 = bitcast<f32>(signature_[4u].z);
							v3518 = bitcast<f32>(signature_[4u].w);
						}
						let v3519 = bitcast<f32>(signature_[5u].w);
						let v3520 = bitcast<f32>(signature_[6u].x);
						let v3521 = bitcast<f32>(signature_[6u].y);
						let v3522 = (bitcast<f32>(signature_[5u].x) - (v34 * v3519));
						let v3523 = (bitcast<f32>(signature_[5u].y) - (v34 * v3520));
						let v3524 = (bitcast<f32>(signature_[5u].z) - (v34 * v3521));
						let v3525 = (v2020 - v3522);
						let v3526 = (v2019 - v3523);
						let v3527 = (v2018 - v3524);
						let v3528 = (((v3512 * v3525) + (v3511 * v3526)) + (v3510 * v3527));
						let v3529 = (((v3513 * v3525) + (v3514 * v3526)) + (v3515 * v3527));
						let v3530 = (((v3516 * v3525) + (v3517 * v3526)) + (v3518 * v3527));
						let v3531 = max((bitcast<f32>(signature_[7u].y) - v1988), 0f);
						let v3532 = max((bitcast<f32>(signature_[7u].z) - v1988), 0f);
						let v3533 = max((bitcast<f32>(signature_[7u].w) - v1988), 0f);
						var v3534 = v2015;
						var v3535 = v2016;
						var v3536 = v2017;
						var v3537 = v2018;
						var v3538 = v2019;
						var v3539 = v2020;
						if ((!(abs(v3530) <= v3533)) | ((!(abs(v3528) <= v3531)) | (!(abs(v3529) <= v3532)))) {
							let v3540 = min(max(v3528, (-v3531)), v3531);
							let v3541 = min(max(v3529, (-v3532)), v3532);
							let v3542 = min(max(v3530, (-v3533)), v3533);
							let v3543 = ((v3516 * v3542) + ((v3512 * v3540) + (v3513 * v3541)));
							let v3544 = ((v3517 * v3542) + ((v3511 * v3540) + (v3514 * v3541)));
							let v3545 = ((v3518 * v3542) + ((v3510 * v3540) + (v3515 * v3541)));
							let v3546 = (v3519 + ((v3468 * v3545) - (v3469 * v3544)));
							let v3547 = (v3520 + ((v3469 * v3543) - (v3467 * v3545)));
							let v3548 = (v3521 + ((v3467 * v3544) - (v3468 * v3543)));
							let v3549 = (v2017 - v3546);
							let v3550 = (v2016 - v3547);
							let v3551 = (v2015 - v3548);
							let v3552 = (select((-0f), 1f, (v3540 == v3528)) * ((v3510 * v3551) + ((v3512 * v3549) + (v3511 * v3550))));
							let v3553 = (select((-0f), 1f, (v3541 == v3529)) * ((v3515 * v3551) + ((v3513 * v3549) + (v3514 * v3550))));
							let v3554 = (select((-0f), 1f, (v3542 == v3530)) * ((v3518 * v3551) + ((v3516 * v3549) + (v3517 * v3550))));
							v3534 = (v3548 + ((v3518 * v3554) + ((v3510 * v3552) + (v3515 * v3553))));
							v3535 = (v3547 + ((v3517 * v3554) + ((v3511 * v3552) + (v3514 * v3553))));
							v3536 = (v3546 + ((v3516 * v3554) + ((v3512 * v3552) + (v3513 * v3553))));
							v3537 = (v3524 + v3545);
							v3538 = (v3523 + v3544);
							v3539 = (v3522 + v3543);
						}
						v3461 = v3534;
						v3462 = v3535;
						v3463 = v3536;
						v3464 = v3537;
						v3465 = v3538;
						v3466 = v3539;
					}
					v3455 = v3461;
					v3456 = v3462;
					v3457 = v3463;
					v3458 = v3464;
					v3459 = v3465;
					v3460 = v3466;
				}
				v1982 = v3455;
				v1983 = v3456;
				v1984 = v3457;
				v1985 = v3458;
				v1986 = v3459;
				v1987 = v3460;
			}
			let v3555 = (v35 * 1.1f);
			let v3556 = stack[131u];
			var v3557 = v1982;
			var v3558 = v1983;
			var v3559 = v1984;
			if (!select((bitcast<f32>(v3556) > v3555), true, v1579)) {
				var v3560 = u32();
				var v3561 = f32();
				var v3562 = f32();
				var v3563 = f32();
				var v3564 = f32();
				var v3565 = f32();
				var v3566 = f32();
				var v3567 = f32();
				var v3568 = f32();
				var v3569 = true;
				if v37 {
					let v3570 = (v23 + v34);
					let v3571 = bitcast<f32>(signature_[6u].z);
					let v3572 = bitcast<f32>(signature_[6u].w);
					let v3573 = bitcast<f32>(signature_[7u].x);
					let v3574 = (((v3571 * v3571) + (v3572 * v3572)) + (v3573 * v3573));
					let v3575 = abs(v3570);
					var v3576 = f32();
					var v3577 = f32();
					var v3578 = f32();
					var v3579 = f32();
					var v3580 = f32();
					var v3581 = f32();
					var v3582 = f32();
					var v3583 = f32();
					var v3584 = f32();
					var v3585 = f32();
					var v3586 = f32();
					var v3587 = f32();
					var v3588 = f32();
					var v3589 = f32();
					var v3590 = f32();
					var v3591 = true;
					if (!((v3575 * v3574) < 1e-20f)) {
						let v3592 = sqrt(v3574);
						let v3593 = (v3592 * (-v3570));
						let v3594 = (1f / v3592);
						let v3595 = (v3571 * v3594);
						let v3596 = (v3572 * v3594);
						let v3597 = (v3573 * v3594);
						let v3598 = (abs(v3593) < 0.03f);
						var v3599 = f32();
						var v3600 = true;
						if (!v3598) {
							v3599 = sin(v3593);
							v3600 = false;
						}
						var v3601 = v3599;
						if v3600 {
							v3601 = (v3593 * (1f - ((v3593 * v3593) / 6f)));
						}
						let v3602 = select((1f - cos(v3593)), (v3593 * (v3601 * 0.5f)), v3598);
						let v3603 = bitcast<f32>(signature_[2u].w);
						let v3604 = bitcast<f32>(signature_[3u].x);
						let v3605 = bitcast<f32>(signature_[3u].y);
						let v3606 = ((v3596 * v3605) - (v3597 * v3604));
						let v3607 = ((v3597 * v3603) - (v3595 * v3605));
						let v3608 = ((v3595 * v3604) - (v3596 * v3603));
						let v3609 = bitcast<f32>(signature_[3u].z);
						let v3610 = bitcast<f32>(signature_[3u].w);
						let v3611 = bitcast<f32>(signature_[4u].x);
						let v3612 = ((v3596 * v3611) - (v3597 * v3610));
						let v3613 = ((v3597 * v3609) - (v3595 * v3611));
						let v3614 = ((v3595 * v3610) - (v3596 * v3609));
						let v3615 = bitcast<f32>(signature_[4u].y);
						let v3616 = bitcast<f32>(signature_[4u].z);
						let v3617 = bitcast<f32>(signature_[4u].w);
						let v3618 = ((v3596 * v3617) - (v3597 * v3616));
						let v3619 = ((v3597 * v3615) - (v3595 * v3617));
						let v3620 = ((v3595 * v3616) - (v3596 * v3615));
						v3576 = ((v3617 + (v3601 * v3620)) + (v3602 * ((v3595 * v3619) - (v3596 * v3618))));
						v3577 = ((v3616 + (v3601 * v3619)) + (v3602 * ((v3597 * v3618) - (v3595 * v3620))));
						v3578 = ((v3615 + (v3601 * v3618)) + (v3602 * ((v3596 * v3620) - (v3597 * v3619))));
						v3579 = ((v3611 + (v3601 * v3614)) + (v3602 * ((v3595 * v3613) - (v3596 * v3612))));
						v3580 = ((v3610 + (v3601 * v3613)) + (v3602 * ((v3597 * v3612) - (v3595 * v3614))));
						v3581 = ((v3609 + (v3601 * v3612)) + (v3602 * ((v3596 * v3614) - (v3597 * v3613))));
						v3582 = ((v3603 + (v3601 * v3606)) + (v3602 * ((v3596 * v3608) - (v3597 * v3607))));
						v3583 = ((v3604 + (v3601 * v3607)) + (v3602 * ((v3597 * v3606) - (v3595 * v3608))));
						v3584 = ((v3605 + (v3601 * v3608)) + (v3602 * ((v3595 * v3607) - (v3596 * v3606))));
						v3585 = v3609;
						v3586 = v3610;
						v3587 = v3611;
						v3588 = v3615;
						v3589 = v3616;
						v3590 = v3617;
						v3591 = false;
					}
					var v3621 = v3590;
					var v3622 = v3589;
					var v3623 = v3588;
					var v3624 = v3587;
					var v3625 = v3586;
					var v3626 = v3585;
					var v3627 = v3584;
					var v3628 = v3583;
					var v3629 = v3582;
					var v3630 = v3581;
					var v3631 = v3580;
					var v3632 = v3579;
					var v3633 = v3578;
					var v3634 = v3577;
					var v3635 = v3576;
					if v3591 {
						let v3636 = bitcast<f32>(signature_[3u].z);
						let v3637 = bitcast<f32>(signature_[3u].w);
						let v3638 = bitcast<f32>(signature_[4u].x);
						let v3639 = bitcast<f32>(signature_[4u].y);
						let v3640 = bitcast<f32>(signature_[4u].z);
						let v3641 = bitcast<f32>(signature_[4u].w);
						v3621 = v3641;
						v3622 = v3640;
						v3623 = v3639;
						v3624 = v3638;
						v3625 = v3637;
						v3626 = v3636;
						v3627 = bitcast<f32>(signature_[3u].y);
						v3628 = bitcast<f32>(signature_[3u].x);
						v3629 = bitcast<f32>(signature_[2u].w);
						v3630 = v3636;
						v3631 = v3637;
						v3632 = v3638;
						v3633 = v3639;
						v3634 = v3640;
						v3635 = v3641;
					}
					let v3642 = (v12 - (bitcast<f32>(signature_[5u].x) - (v3570 * bitcast<f32>(signature_[5u].w))));
					let v3643 = (v13 - (bitcast<f32>(signature_[5u].y) - (v3570 * bitcast<f32>(signature_[6u].x))));
					let v3644 = (v14 - (bitcast<f32>(signature_[5u].z) - (v3570 * bitcast<f32>(signature_[6u].y))));
					let v3645 = (((v3629 * v3642) + (v3628 * v3643)) + (v3627 * v3644));
					let v3646 = (((v3630 * v3642) + (v3631 * v3643)) + (v3632 * v3644));
					let v3647 = (((v3633 * v3642) + (v3634 * v3643)) + (v3635 * v3644));
					let v3648 = (bitcast<f32>(signature_[7u].y) - v3555);
					let v3649 = (bitcast<f32>(signature_[7u].z) - v3555);
					let v3650 = (bitcast<f32>(signature_[7u].w) - v3555);
					var v3651 = 0u;
					if (max(max((abs(v3645) - v3648), (abs(v3646) - v3649)), (abs(v3647) - v3650)) > 0f) {
						let v3652 = ((((select(0u, 2u, (v3646 > v3649)) | u32((v3646 < (-v3649)))) << 2u) | (select(0u, 2u, (v3645 > v3648)) | u32((v3645 < (-v3648))))) | ((select(0u, 2u, (v3647 > v3650)) | u32((v3647 < (-v3650)))) << 4u));
						v3651 = v3652;
					}
					v3560 = v3651;
					v3561 = v3626;
					v3562 = v3625;
					v3563 = v3624;
					v3564 = v3623;
					v3565 = v3622;
					v3566 = v3621;
					v3567 = v3570;
					v3568 = v3575;
					v3569 = false;
				}
				var v3653 = v3568;
				var v3654 = v3567;
				var v3655 = v3566;
				var v3656 = v3565;
				var v3657 = v3564;
				var v3658 = v3563;
				var v3659 = v3562;
				var v3660 = v3561;
				var v3661 = v3560;
				if v3569 {
					let v3662 = (v23 + v34);
					v3653 = abs(v3662);
					v3654 = v3662;
					v3655 = bitcast<f32>(signature_[4u].w);
					v3656 = bitcast<f32>(signature_[4u].z);
					v3657 = bitcast<f32>(signature_[4u].y);
					v3658 = bitcast<f32>(signature_[4u].x);
					v3659 = bitcast<f32>(signature_[3u].w);
					v3660 = bitcast<f32>(signature_[3u].z);
					v3661 = 0u;
				}
				let v3663 = (v3661 != 0u);
				let v3664 = bitcast<f32>(signature_[6u].z);
				let v3665 = bitcast<f32>(signature_[6u].w);
				let v3666 = bitcast<f32>(signature_[7u].x);
				let v3667 = (((v3664 * v3664) + (v3665 * v3665)) + (v3666 * v3666));
				let v3668 = (!((v3653 * v3667) < 1e-20f));
				let v3669 = sqrt(v3667);
				let v3670 = (v3669 * (-v3654));
				let v3671 = (1f / v3669);
				let v3672 = (v3664 * v3671);
				let v3673 = (v3665 * v3671);
				let v3674 = (v3666 * v3671);
				let v3675 = (abs(v3670) < 0.03f);
				let v3676 = bitcast<f32>(signature_[2u].w);
				let v3677 = bitcast<f32>(signature_[3u].x);
				let v3678 = bitcast<f32>(signature_[3u].y);
				let v3679 = ((v3678 * v3673) - (v3677 * v3674));
				let v3680 = ((v3676 * v3674) - (v3678 * v3672));
				let v3681 = ((v3677 * v3672) - (v3676 * v3673));
				let v3682 = ((v3673 * v3658) - (v3674 * v3659));
				let v3683 = ((v3660 * v3674) - (v3672 * v3658));
				let v3684 = ((v3672 * v3659) - (v3660 * v3673));
				let v3685 = ((v3673 * v3655) - (v3674 * v3656));
				let v3686 = ((v3674 * v3657) - (v3672 * v3655));
				let v3687 = ((v3672 * v3656) - (v3673 * v3657));
				let v3688 = (v12 - (bitcast<f32>(signature_[5u].x) - (v3654 * bitcast<f32>(signature_[5u].w))));
				let v3689 = (v13 - (bitcast<f32>(signature_[5u].y) - (v3654 * bitcast<f32>(signature_[6u].x))));
				let v3690 = (v14 - (bitcast<f32>(signature_[5u].z) - (v3654 * bitcast<f32>(signature_[6u].y))));
				let v3691 = bitcast<f32>(signature_[7u].y);
				let v3692 = bitcast<f32>(signature_[7u].z);
				let v3693 = bitcast<f32>(signature_[7u].w);
				let v3694 = select(sin(v3670), (v3670 * (1f - ((v3670 * v3670) / 6f))), v3675);
				let v3695 = select((1f - cos(v3670)), (v3670 * (v3694 * 0.5f)), v3675);
				let v3696 = ((v3676 + (v3679 * v3694)) + (((v3673 * v3681) - (v3674 * v3680)) * v3695));
				let v3697 = ((v3677 + (v3680 * v3694)) + (((v3674 * v3679) - (v3672 * v3681)) * v3695));
				let v3698 = ((v3678 + (v3681 * v3694)) + (((v3672 * v3680) - (v3673 * v3679)) * v3695));
				let v3699 = ((v3660 + (v3682 * v3694)) + (((v3673 * v3684) - (v3674 * v3683)) * v3695));
				let v3700 = ((v3659 + (v3683 * v3694)) + (((v3674 * v3682) - (v3672 * v3684)) * v3695));
				let v3701 = ((v3658 + (v3684 * v3694)) + (((v3672 * v3683) - (v3673 * v3682)) * v3695));
				let v3702 = ((v3657 + (v3694 * v3685)) + (v3695 * ((v3673 * v3687) - (v3674 * v3686))));
				let v3703 = ((v3656 + (v3694 * v3686)) + (v3695 * ((v3674 * v3685) - (v3672 * v3687))));
				let v3704 = ((v3655 + (v3694 * v3687)) + (v3695 * ((v3672 * v3686) - (v3673 * v3685))));
				var v3705 = 0u;
				var v3706 = false;
				var v3707 = 0u;
				var v3708 = u32();
				var v3709 = bool();
				loop {
					let v3710 = v3705;
					let v3711 = v3706;
					let v3712 = v3707;
					let v3713 = v3710 * 2u;
					let v3714 = stack[v3713 * 4u + 128u];
					let v3715 = bitcast<f32>(v3714);
					let v3716 = stack[v3713 * 4u + 129u];
					let v3717 = bitcast<f32>(v3716);
					let v3718 = stack[v3713 * 4u + 130u];
					let v3719 = bitcast<f32>(v3718);
					let v3720 = stack[v3713 * 4u + 131u];
					let v3721 = bitcast<f32>(v3720);
					let v3722 = stack[v3713 * 4u + 135u];
					var v3723 = v3712;
					var v3724 = v3711;
					if v3663 {
						var v3725 = v3678;
						var v3726 = v3677;
						var v3727 = v3676;
						var v3728 = v3660;
						var v3729 = v3659;
						var v3730 = v3658;
						var v3731 = v3657;
						var v3732 = v3656;
						var v3733 = v3655;
						if v3668 {
							v3725 = v3698;
							v3726 = v3697;
							v3727 = v3696;
							v3728 = v3699;
							v3729 = v3700;
							v3730 = v3701;
							v3731 = v3702;
							v3732 = v3703;
							v3733 = v3704;
						}
						let v3734 = ((v3690 * v3725) + ((v3689 * v3726) + (v3688 * v3727)));
						let v3735 = (((v3688 * v3728) + (v3689 * v3729)) + (v3690 * v3730));
						let v3736 = (((v3688 * v3731) + (v3689 * v3732)) + (v3690 * v3733));
						var v3737 = v3661;
						var v3738 = v3711;
						var v3739 = v3712;
						var v3740 = u32();
						var v3741 = bool();
						loop {
							let v3742 = v3737;
							let v3743 = v3738;
							let v3744 = v3739;
							let v3745 = countTrailingZeros(v3742);
							let v3746 = select(0f, 1f, (v3745 < 2u));
							let v3747 = select(0f, 1f, ((v3745 & 30u) == 2u));
							let v3748 = select(0f, 1f, (v3745 > 3u));
							let v3749 = ((v3745 & 1u) == 0u);
							let v3750 = select((-v3748), v3748, v3749);
							let v3751 = select((-v3747), v3747, v3749);
							let v3752 = select((-v3746), v3746, v3749);
							let v3753 = ((v3719 * ((v3733 * v3750) + ((v3725 * v3752) + (v3730 * v3751)))) + ((v3715 * ((v3731 * v3750) + ((v3727 * v3752) + (v3728 * v3751)))) + (v3717 * ((v3732 * v3750) + ((v3726 * v3752) + (v3729 * v3751))))));
							let v3754 = ((v3753 < (-0.05f)) & (max(v3721, (((v3693 * v3748) + ((v3691 * v3746) + (v3692 * v3747))) + ((v3736 * v3750) + ((v3734 * v3752) + (v3735 * v3751))))) < v3555));
							let v3755 = select(v3744, v3722, v3754);
							let v3756 = select(v3743, true, v3754);
							let v3757 = ((v3742 + 4294967295u) & v3742);
							if (v3757 == 0u) {
								v3740 = v3755;
								v3741 = v3756;
								break;
							}
							else {
								v3737 = v3757;
								v3738 = v3756;
								v3739 = v3755;
								continue;
							}
						}
						v3723 = v3740;
						v3724 = v3741;
					}
					var v3758 = 0u;
					var v3759 = v3724;
					var v3760 = v3723;
					var v3761 = u32();
					var v3762 = bool();
					loop {
						let v3763 = v3758;
						let v3764 = v3759;
						let v3765 = v3760;
						let v3766 = v3763 * 2u;
						let v3767 = stack[v3766 * 4u + 128u];
						let v3768 = stack[v3766 * 4u + 129u];
						let v3769 = stack[v3766 * 4u + 130u];
						let v3770 = stack[v3766 * 4u + 131u];
						let v3771 = (((((v3715 * bitcast<f32>(v3767)) + (v3717 * bitcast<f32>(v3768))) + (v3719 * bitcast<f32>(v3769))) < (-0.05f)) & (max(v3721, bitcast<f32>(v3770)) < v3555));
						let v3772 = select(v3765, v3722, v3771);
						let v3773 = select(v3764, true, v3771);
						let v3774 = (v3763 + 1u);
						if (v3774 == v134) {
							v3761 = v3772;
							v3762 = v3773;
							break;
						}
						else {
							v3758 = v3774;
							v3759 = v3773;
							v3760 = v3772;
							continue;
						}
					}
					let v3775 = (v3710 + 1u);
					if (v3775 == v134) {
						v3708 = v3761;
						v3709 = v3762;
						break;
					}
					else {
						v3705 = v3775;
						v3706 = v3762;
						v3707 = v3761;
						continue;
					}
				}
				var v3776 = v1982;
				var v3777 = v1983;
				var v3778 = v1984;
				if v3709 {
					let v3779 = (v3708 & 4095u);
					let v3780 = signature_[13u].x;
					let v3781 = v3780 + v3779 * 27u;
					let v3782 = colliders_[v3781 + 22u];
					let v3783 = colliders_[v3781 + 23u];
					let v3784 = bitcast<f32>(v3783.y);
					let v3785 = bitcast<f32>(v3783.z);
					let v3786 = bitcast<f32>(v3783.w);
					let v3787 = colliders_[v3781 + 21u];
					let v3788 = bitcast<f32>(v3787.w);
					let v3789 = bitcast<f32>(v3782.x);
					let v3790 = bitcast<f32>(v3782.y);
					let v3791 = (v12 - v3788);
					let v3792 = (v13 - v3789);
					let v3793 = (v14 - v3790);
					let v3794 = (bitcast<f32>(v3782.z) + ((v3785 * v3793) - (v3786 * v3792)));
					let v3795 = (bitcast<f32>(v3782.w) + ((v3786 * v3791) - (v3784 * v3793)));
					let v3796 = (bitcast<f32>(v3783.x) + ((v3784 * v3792) - (v3785 * v3791)));
					let v3797 = colliders_[v3781 + 2u];
					var v3798 = 0f;
					var v3799 = 0f;
					var v3800 = 0f;
					if (!(bitcast<f32>(v3797.z) == 0f)) {
						let v3801 = colliders_[v3781 + 19u];
						let v3802 = bitcast<f32>(v3801.z);
						let v3803 = bitcast<f32>(v3801.w);
						let v3804 = colliders_[v3781 + 20u];
						let v3805 = bitcast<f32>(v3804.x);
						let v3806 = (((v3791 * v3802) + (v3792 * v3803)) + (v3793 * v3805));
						let v3807 = bitcast<f32>(v3804.y);
						let v3808 = bitcast<f32>(v3804.z);
						let v3809 = bitcast<f32>(v3804.w);
						let v3810 = (((v3791 * v3807) + (v3792 * v3808)) + (v3793 * v3809));
						let v3811 = colliders_[v3781 + 21u];
						let v3812 = bitcast<f32>(v3811.x);
						let v3813 = bitcast<f32>(v3811.y);
						let v3814 = bitcast<f32>(v3811.z);
						let v3815 = (((v3791 * v3812) + (v3792 * v3813)) + (v3793 * v3814));
						let v3816 = colliders_[v3781 + 2u];
						let v3817 = bitcast<f32>(v3816.w);
						let v3818 = colliders_[v3781];
						let v3819 = ((v3708 >> 12u) * 3u);
						let v3820 = v3818.z + v3819;
						let v3821 = pool_[v3820];
						let v3822 = bitcast<f32>(v3821.x);
						let v3823 = bitcast<f32>(v3821.y);
						let v3824 = bitcast<f32>(v3821.z);
						let v3825 = pool_[v3820 + 1u];
						let v3826 = bitcast<f32>(v3825.x);
						let v3827 = bitcast<f32>(v3825.y);
						let v3828 = bitcast<f32>(v3825.z);
						let v3829 = pool_[v3820 + 2u];
						let v3830 = bitcast<f32>(v3829.x);
						let v3831 = bitcast<f32>(v3829.y);
						let v3832 = bitcast<f32>(v3829.z);
						var v3833 = v3822;
						var v3834 = v3823;
						var v3835 = v3824;
						var v3836 = v3826;
						var v3837 = v3827;
						var v3838 = v3828;
						var v3839 = v3830;
						var v3840 = v3831;
						var v3841 = v3832;
						if (!(v3817 == 0f)) {
							let v3842 = colliders_[v3781 + 2u];
							let v3843 = v3842.x + v3819;
							let v3844 = pool_[v3843];
							let v3845 = pool_[v3843 + 1u];
							let v3846 = pool_[v3843 + 2u];
							v3833 = (v3822 - (v3817 * bitcast<f32>(v3844.x)));
							v3834 = (v3823 - (v3817 * bitcast<f32>(v3844.y)));
							v3835 = (v3824 - (v3817 * bitcast<f32>(v3844.z)));
							v3836 = (v3826 - (v3817 * bitcast<f32>(v3845.x)));
							v3837 = (v3827 - (v3817 * bitcast<f32>(v3845.y)));
							v3838 = (v3828 - (v3817 * bitcast<f32>(v3845.z)));
							v3839 = (v3830 - (v3817 * bitcast<f32>(v3846.x)));
							v3840 = (v3831 - (v3817 * bitcast<f32>(v3846.y)));
							v3841 = (v3832 - (v3817 * bitcast<f32>(v3846.z)));
						}
						let v3847 = colliders_[v3781 + 7u];
						let v3848 = colliders_[v3781 + 8u];
						let v3849 = colliders_[v3781 + 9u];
						let v3850 = (((v3806 * bitcast<f32>(v3847.y)) + (v3810 * bitcast<f32>(v3848.x))) + (v3815 * bitcast<f32>(v3848.w)));
						let v3851 = (((v3806 * bitcast<f32>(v3847.z)) + (v3810 * bitcast<f32>(v3848.y))) + (v3815 * bitcast<f32>(v3849.x)));
						let v3852 = (((v3806 * bitcast<f32>(v3847.w)) + (v3810 * bitcast<f32>(v3848.z))) + (v3815 * bitcast<f32>(v3849.y)));
						let v3853 = (v3836 - v3833);
						let v3854 = (v3837 - v3834);
						let v3855 = (v3838 - v3835);
						let v3856 = (v3839 - v3833);
						let v3857 = (v3840 - v3834);
						let v3858 = (v3841 - v3835);
						let v3859 = ((v3854 * v3858) - (v3855 * v3857));
						let v3860 = ((v3855 * v3856) - (v3853 * v3858));
						let v3861 = ((v3853 * v3857) - (v3854 * v3856));
						let v3862 = (v3833 - v3850);
						let v3863 = (v3834 - v3851);
						let v3864 = (v3835 - v3852);
						let v3865 = (v3836 - v3850);
						let v3866 = (v3837 - v3851);
						let v3867 = (v3838 - v3852);
						let v3868 = (v3839 - v3850);
						let v3869 = (v3840 - v3851);
						let v3870 = (v3841 - v3852);
						let v3871 = max(((v3861 * ((v3865 * v3869) - (v3868 * v3866))) + ((v3859 * ((v3866 * v3870) - (v3869 * v3867))) + (v3860 * ((v3868 * v3867) - (v3865 * v3870))))), 1e-30f);
						let v3872 = max(((v3861 * ((v3868 * v3863) - (v3862 * v3869))) + ((v3859 * ((v3869 * v3864) - (v3863 * v3870))) + (v3860 * ((v3862 * v3870) - (v3868 * v3864))))), 1e-30f);
						let v3873 = max(((v3861 * ((v3862 * v3866) - (v3865 * v3863))) + ((v3859 * ((v3863 * v3867) - (v3866 * v3864))) + (v3860 * ((v3865 * v3864) - (v3862 * v3867))))), 1e-30f);
						let v3874 = (1f / (v3873 + (v3871 + v3872)));
						let v3875 = (v3871 * v3874);
						let v3876 = (v3872 * v3874);
						let v3877 = (v3873 * v3874);
						let v3878 = colliders_[v3781 + 2u];
						let v3879 = v3878.x + v3819;
						let v3880 = pool_[v3879];
						let v3881 = pool_[v3879 + 1u];
						let v3882 = pool_[v3879 + 2u];
						let v3883 = ((bitcast<f32>(v3882.x) * v3877) + ((bitcast<f32>(v3880.x) * v3875) + (bitcast<f32>(v3881.x) * v3876)));
						let v3884 = ((bitcast<f32>(v3882.y) * v3877) + ((bitcast<f32>(v3880.y) * v3875) + (bitcast<f32>(v3881.y) * v3876)));
						let v3885 = ((bitcast<f32>(v3882.z) * v3877) + ((bitcast<f32>(v3880.z) * v3875) + (bitcast<f32>(v3881.z) * v3876)));
						let v3886 = colliders_[v3781 + 5u];
						let v3887 = colliders_[v3781 + 6u];
						let v3888 = (((bitcast<f32>(v3886.x) * v3883) + (bitcast<f32>(v3886.w) * v3884)) + (v3885 * bitcast<f32>(v3887.z)));
						let v3889 = (((bitcast<f32>(v3886.y) * v3883) + (bitcast<f32>(v3887.x) * v3884)) + (v3885 * bitcast<f32>(v3887.w)));
						let v3890 = (((bitcast<f32>(v3886.z) * v3883) + (bitcast<f32>(v3887.y) * v3884)) + (v3885 * bitcast<f32>(v3847.x)));
						v3798 = (((v3805 * v3888) + (v3809 * v3889)) + (v3814 * v3890));
						v3799 = (((v3803 * v3888) + (v3808 * v3889)) + (v3813 * v3890));
						v3800 = (((v3802 * v3888) + (v3807 * v3889)) + (v3812 * v3890));
					}
					let v3891 = (v3794 + v3800);
					let v3892 = (v3795 + v3799);
					let v3893 = (v3796 + v3798);
					let v3894 = (v1984 - v3891);
					let v3895 = (v1983 - v3892);
					let v3896 = (v1982 - v3893);
					let v3897 = (1f / v23);
					let v3898 = (((v3896 * ((v3897 * (v1985 - v14)) - v3893)) + ((v3894 * ((v3897 * (v1987 - v12)) - v3891)) + (v3895 * ((v3897 * (v1986 - v13)) - v3892)))) / ((((v3894 * v3894) + (v3895 * v3895)) + (v3896 * v3896)) + 1e-20f));
					let v3899 = (min(max(v3898, 0f), 1f) + (-1f));
					let v3900 = (v3894 * v3899);
					let v3901 = (v3895 * v3899);
					let v3902 = (v3896 * v3899);
					let v3903 = (v1984 + v3900);
					let v3904 = (v1983 + v3901);
					let v3905 = (v1982 + v3902);
					let v3906 = colliders_[v3781 + 24u];
					let v3907 = bitcast<f32>(v3906.z);
					if (!(v3907 == 0f)) {
						if (!(((v3902 * v3902) + ((v3900 * v3900) + (v3901 * v3901))) == 0f)) {
							let v3908 = (v1987 - v3788);
							let v3909 = (v1986 - v3789);
							let v3910 = (v1985 - v3790);
							let v3911 = (1f / v3907);
							let v3912 = (v3911 * ((v3910 * v3901) - (v3909 * v3902)));
							let v3913 = (v3911 * ((v3908 * v3902) - (v3910 * v3900)));
							let v3914 = (v3911 * ((v3909 * v3900) - (v3908 * v3901)));
							let v3915 = signature_[15u].x;
							let v3916 = v3915 * 2u + v3779 * 31u;
							let v3917 = wide_from_float(min(max((v3900 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3918 = u32(atomicAdd(&impulse_sums_[v3916 * 2u], u32(v3917.x)));
							let v3919 = (u32((v3918 > (v3917.x ^ 4294967295u))) + vec2u(v3917.y >> 0u, 0u).x);
							if (v3919 != 0u) {
								atomicAdd(&impulse_sums_[v3916 * 2u + 1u], u32(v3919));
							}
							let v3920 = wide_from_float(min(max((v3901 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3921 = u32(atomicAdd(&impulse_sums_[v3916 * 2u + 2u], u32(v3920.x)));
							let v3922 = (u32((v3921 > (v3920.x ^ 4294967295u))) + vec2u(v3920.y >> 0u, 0u).x);
							if (v3922 != 0u) {
								atomicAdd(&impulse_sums_[v3916 * 2u + 3u], u32(v3922));
							}
							let v3923 = wide_from_float(min(max((v3902 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3924 = u32(atomicAdd(&impulse_sums_[v3916 * 2u + 4u], u32(v3923.x)));
							let v3925 = (u32((v3924 > (v3923.x ^ 4294967295u))) + vec2u(v3923.y >> 0u, 0u).x);
							if (v3925 != 0u) {
								atomicAdd(&impulse_sums_[v3916 * 2u + 5u], u32(v3925));
							}
							let v3926 = wide_from_float(min(max((v3912 * 16777216f), (-1e+15f)), 1e+15f));
							let v3927 = u32(atomicAdd(&impulse_sums_[v3916 * 2u + 6u], u32(v3926.x)));
							let v3928 = (u32((v3927 > (v3926.x ^ 4294967295u))) + vec2u(v3926.y >> 0u, 0u).x);
							if (v3928 != 0u) {
								atomicAdd(&impulse_sums_[v3916 * 2u + 7u], u32(v3928));
							}
							let v3929 = wide_from_float(min(max((v3913 * 16777216f), (-1e+15f)), 1e+15f));
							let v3930 = u32(atomicAdd(&impulse_sums_[v3916 * 2u + 8u], u32(v3929.x)));
							let v3931 = (u32((v3930 > (v3929.x ^ 4294967295u))) + vec2u(v3929.y >> 0u, 0u).x);
							if (v3931 != 0u) {
								atomicAdd(&impulse_sums_[v3916 * 2u + 9u], u32(v3931));
							}
							let v3932 = wide_from_float(min(max((v3914 * 16777216f), (-1e+15f)), 1e+15f));
							let v3933 = u32(atomicAdd(&impulse_sums_[v3916 * 2u + 10u], u32(v3932.x)));
							let v3934 = (u32((v3933 > (v3932.x ^ 4294967295u))) + vec2u(v3932.y >> 0u, 0u).x);
							if (v3934 != 0u) {
								atomicAdd(&impulse_sums_[v3916 * 2u + 11u], u32(v3934));
							}
						}
					}
					v3776 = v3905;
					v3777 = v3904;
					v3778 = v3903;
				}
				v3557 = v3776;
				v3558 = v3777;
				v3559 = v3778;
			}
			let v3935 = bitcast<f32>(signature_[0u].w);
			let v3936 = state_[v7 + 8u];
			let v3937 = (((v3936.x * u32(i32(floor(min(max((v1985 * v3935), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v1987 * v3935), (-1e+09f)), 1e+09f))))) + (v3936.y * u32(i32(floor(min(max((v1986 * v3935), (-1e+09f)), 1e+09f))))));
			let v3938 = state_[v7 + 7u];
			let v3939 = (v3937 & v3938.w);
			let v3940 = signature_[19u].x;
			let v3941 = v3940 * 4u + v6;
			cell_[v3941] = v3939;
			let v3942 = signature_[20u].z;
			let v3943 = signature_[19u].z;
			let v3944 = v3943 * 4u + v3939;
			let v3945 = u32(atomicAdd(&cell_count_[v3944], u32(1u)));
			point_[v10].x = bitcast<u32>(v1987);
			point_[v10].y = bitcast<u32>(v1986);
			point_[v10].z = bitcast<u32>(v1985);
			motion_[v16].x = bitcast<u32>(v3559);
			motion_[v16].y = bitcast<u32>(v3558);
			motion_[v16].z = bitcast<u32>(v3557);
			var v3946 = v3945;
			if (signature_[20u].w != 0u) {
				let v3947 = v3942 * 4u + v3939;
				let v3948 = u32(atomicExchange(&cell_last_[v3947], u32(v6)));
				v3946 = v3948;
			}
			let v3949 = signature_[20u].x;
			let v3950 = v3949 * 4u + v6;
			arrival_[v3950] = v3946;
		}
	}
}
