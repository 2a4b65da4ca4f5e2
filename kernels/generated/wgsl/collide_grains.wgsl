@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(31) var<storage, read> state_: array<vec4u>;
@group(0) @binding(34) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(35) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> grain_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(40) var<storage, read_write> contacts_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<u32>;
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
	var local1: array<u32, 3>;
	var local2: array<u32, 3>;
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
		let v7 = signature_[15u].z;
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[17u].x;
			let v10 = (signature_[8u].z == 0u);
			let v11 = (signature_[9u].x == 0u);
			let v12 = select(v11, true, v10);
			let v13 = (!v12);
			let v14 = signature_[18u].z;
			let v15 = signature_[9u].z;
			let v16 = signature_[19u].z;
			let v17 = (signature_[19u].w != 0u);
			let v18 = signature_[20u].x;
			let v19 = signature_[16u].x;
			let v20 = signature_[18u].x;
			let v21 = signature_[19u].x;
			let v22 = u32((signature_[16u].z != 0u));
			let v23 = bitcast<f32>(signature_[0u].z);
			let v24 = (v23 * 0.0078125f);
			let v25 = signature_[12u].z;
			let v26 = (v23 * 0.008f);
			let v27 = signature_[13u].z;
			let v28 = bitcast<f32>(signature_[1u].x);
			let v29 = signature_[14u].z;
			let v30 = (v23 * 0.004f);
			let v31 = (v23 * 8f);
			let v32 = bitcast<f32>(signature_[1u].w);
			let v33 = bitcast<f32>(signature_[2u].x);
			let v34 = bitcast<f32>(signature_[2u].y);
			let v35 = (((v32 * v32) + (v33 * v33)) + (v34 * v34));
			let v36 = ((v23 * (v35 * 2f)) + 1e-30f);
			let v37 = (v23 * 3.2f);
			let v38 = (signature_[8u].y != 0u);
			let v39 = bitcast<f32>(signature_[1u].y);
			let v40 = (v28 + v39);
			let v41 = bitcast<f32>(signature_[6u].y);
			let v42 = bitcast<f32>(signature_[6u].z);
			let v43 = bitcast<f32>(signature_[6u].w);
			let v44 = (((v41 * v41) + (v42 * v42)) + (v43 * v43));
			let v45 = (!((abs(v40) * v44) < 1e-20f));
			let v46 = sqrt(v44);
			let v47 = (v46 * (-v40));
			let v48 = (1f / v46);
			let v49 = (v41 * v48);
			let v50 = (v42 * v48);
			let v51 = (v43 * v48);
			let v52 = (abs(v47) < 0.03f);
			let v53 = bitcast<f32>(signature_[2u].z);
			let v54 = bitcast<f32>(signature_[2u].w);
			let v55 = bitcast<f32>(signature_[3u].x);
			let v56 = ((v55 * v50) - (v54 * v51));
			let v57 = ((v53 * v51) - (v55 * v49));
			let v58 = ((v54 * v49) - (v53 * v50));
			let v59 = ((v50 * v58) - (v51 * v57));
			let v60 = ((v51 * v56) - (v49 * v58));
			let v61 = ((v49 * v57) - (v50 * v56));
			let v62 = bitcast<f32>(signature_[3u].y);
			let v63 = bitcast<f32>(signature_[3u].z);
			let v64 = bitcast<f32>(signature_[3u].w);
			let v65 = ((v50 * v64) - (v51 * v63));
			let v66 = ((v62 * v51) - (v49 * v64));
			let v67 = ((v49 * v63) - (v62 * v50));
			let v68 = ((v50 * v67) - (v51 * v66));
			let v69 = ((v51 * v65) - (v49 * v67));
			let v70 = ((v49 * v66) - (v50 * v65));
			let v71 = bitcast<f32>(signature_[4u].x);
			let v72 = bitcast<f32>(signature_[4u].y);
			let v73 = bitcast<f32>(signature_[4u].z);
			let v74 = ((v50 * v73) - (v51 * v72));
			let v75 = ((v51 * v71) - (v49 * v73));
			let v76 = ((v49 * v72) - (v50 * v71));
			let v77 = ((v50 * v76) - (v51 * v75));
			let v78 = ((v51 * v74) - (v49 * v76));
			let v79 = ((v49 * v75) - (v50 * v74));
			let v80 = bitcast<f32>(signature_[4u].w);
			let v81 = bitcast<f32>(signature_[5u].x);
			let v82 = bitcast<f32>(signature_[5u].y);
			let v83 = bitcast<f32>(signature_[5u].z);
			let v84 = bitcast<f32>(signature_[5u].w);
			let v85 = bitcast<f32>(signature_[6u].x);
			let v86 = (v80 - (v40 * v83));
			let v87 = (v81 - (v40 * v84));
			let v88 = (v82 - (v40 * v85));
			let v89 = bitcast<f32>(signature_[7u].x);
			let v90 = bitcast<f32>(signature_[7u].y);
			let v91 = bitcast<f32>(signature_[7u].z);
			let v92 = (v89 - v37);
			let v93 = (v90 - v37);
			let v94 = (v91 - v37);
			let v95 = (-v92);
			let v96 = (-v93);
			let v97 = (-v94);
			let v98 = bitcast<f32>(signature_[8u].x);
			let v99 = (v98 < 0f);
			let v100 = sqrt(v35);
			let v101 = (v23 * (v100 * 0.010000001f));
			let v102 = signature_[17u].z;
			let v103 = (v23 * 2f);
			let v104 = (v23 * 0.1f);
			let v105 = (!((abs(v39) * v44) < 1e-20f));
			let v106 = (v46 * (-v39));
			let v107 = (abs(v106) < 0.03f);
			let v108 = (v80 - (v39 * v83));
			let v109 = (v81 - (v39 * v84));
			let v110 = (v82 - (v39 * v85));
			let v111 = (v23 * 0.25f);
			let v112 = (signature_[13u].x != 0u);
			let v113 = bitcast<f32>(signature_[10u].x);
			let v114 = bitcast<f32>(signature_[10u].y);
			let v115 = bitcast<f32>(signature_[10u].z);
			let v116 = bitcast<f32>(signature_[10u].w);
			let v117 = bitcast<f32>(signature_[11u].x);
			let v118 = bitcast<f32>(signature_[11u].y);
			let v119 = signature_[11u].z;
			let v120 = (!(v10 & v11));
			let v121 = (v28 > 0f);
			let v122 = (1f / v28);
			let v123 = (signature_[20u].z != 0u);
			let v124 = (0.5f / v23);
			let v125 = bitcast<f32>(signature_[1u].z);
			let v126 = (v23 * 0.16f);
			let v127 = (v23 * 1.5f);
			let v128 = (0.23f / v23);
			let v129 = select(sin(v47), (v47 * (1f - ((v47 * v47) / 6f))), v52);
			let v130 = select((1f - cos(v47)), (v47 * (v129 * 0.5f)), v52);
			let v131 = ((v53 + (v56 * v129)) + (v59 * v130));
			let v132 = ((v54 + (v57 * v129)) + (v60 * v130));
			let v133 = ((v55 + (v58 * v129)) + (v61 * v130));
			let v134 = ((v62 + (v65 * v129)) + (v68 * v130));
			let v135 = ((v63 + (v66 * v129)) + (v69 * v130));
			let v136 = ((v64 + (v67 * v129)) + (v70 * v130));
			let v137 = ((v71 + (v129 * v74)) + (v130 * v77));
			let v138 = ((v72 + (v129 * v75)) + (v130 * v78));
			let v139 = ((v73 + (v129 * v76)) + (v130 * v79));
			let v140 = select(sin(v106), (v106 * (1f - ((v106 * v106) / 6f))), v107);
			let v141 = select((1f - cos(v106)), (v106 * (v140 * 0.5f)), v107);
			let v142 = ((v53 + (v56 * v140)) + (v59 * v141));
			let v143 = ((v54 + (v57 * v140)) + (v60 * v141));
			let v144 = ((v55 + (v58 * v140)) + (v61 * v141));
			let v145 = ((v62 + (v65 * v140)) + (v68 * v141));
			let v146 = ((v63 + (v66 * v140)) + (v69 * v141));
			let v147 = ((v64 + (v67 * v140)) + (v70 * v141));
			let v148 = ((v71 + (v140 * v74)) + (v141 * v77));
			let v149 = ((v72 + (v140 * v75)) + (v141 * v78));
			let v150 = ((v73 + (v140 * v76)) + (v141 * v79));
			let v151 = (!v10);
			let v152 = (v23 * select(3.2f, 2.5f, v10));
			var v153 = v6;
			loop {
				let v154 = v153;
				let v155 = v9 * 4u + v154;
				let v156 = near_colliders_[v155];
				var v157 = v12;
				if v13 {
					let v158 = v14 + v156;
					let v159 = motion_[v158];
					let v160 = v15 + ((v159.w >> 24u) & 15u) * 5u;
					v157 = (materials_[v160 + 4u].x == 1u);
				}
				if v157 {
					var v161 = 0u;
					var v162 = 0f;
					var v163 = 0u;
					var v164 = 0u;
					if v17 {
						let v165 = v16 * 2u + v156;
						let v166 = v18 + v156 * 2u;
						let v167 = nearby_[v165];
						v161 = v167.x;
						v162 = bitcast<f32>(v167.y);
						v163 = v19;
						v164 = v166;
					}
					let v168 = v14 + v156;
					let v169 = motion_[v168];
					let v170 = v15 + ((v169.w >> 24u) & 15u) * 5u;
					let v171 = v20 + v156;
					let v172 = point_[v171];
					let v173 = bitcast<f32>(v172.x);
					let v174 = bitcast<f32>(v172.y);
					let v175 = bitcast<f32>(v172.z);
					let v176 = bitcast<f32>(v169.x);
					let v177 = bitcast<f32>(v169.y);
					let v178 = bitcast<f32>(v169.z);
					let v179 = v21 + v156;
					let v180 = grain_[v179];
					let v181 = bitcast<f32>(v180.x);
					let v182 = bitcast<f32>(v180.y);
					let v183 = bitcast<f32>(v180.z);
					let v184 = (v180.w & 255u);
					let v185 = (v180.w & 65280u);
					let v186 = (v180.w & 16711680u);
					let v187 = ((v180.w >> 24u) & 255u);
					let v188 = ((((v187 >> 3u) & 255u) | v22) & 255u);
					let v189 = (v24 * f32(v184));
					let v190 = (v161 != 0u);
					var v191 = v178;
					var v192 = v177;
					var v193 = v176;
					if v190 {
						var v194 = 0u;
						var v195 = v178;
						var v196 = v177;
						var v197 = v176;
						var v198 = f32();
						var v199 = f32();
						var v200 = f32();
						loop {
							let v201 = v194;
							let v202 = v195;
							let v203 = v196;
							let v204 = v197;
							let v205 = v164 + (v201 * v163) * 2u;
							let v206 = contacts_[v205];
							let v207 = bitcast<f32>(v206.x);
							let v208 = bitcast<f32>(v206.y);
							let v209 = bitcast<f32>(v206.z);
							let v210 = bitcast<f32>(v206.w);
							let v211 = contacts_[v205 + 1u];
							let v212 = (v211.w & 4095u);
							let v213 = v25 + v212 * 27u;
							let v214 = colliders_[v213 + 24u];
							var v215 = v202;
							var v216 = v203;
							var v217 = v204;
							if (v214.w != 4294967295u) {
								let v218 = ((v210 - v189) - v26);
								var v219 = v204;
								var v220 = v203;
								var v221 = v202;
								if (v218 <= 0f) {
									let v222 = v27 * 2u + v214.w * 77u;
									let v223 = bodies_[v222 + 71u];
									let v224 = bodies_[v222 + 72u];
									v219 = (v204 + ((bitcast<f32>(v223.y) * 2f) * 0.5f));
									v220 = (v203 + ((bitcast<f32>(v224.x) * 2f) * 0.5f));
									v221 = (v202 + ((bitcast<f32>(v224.y) * 2f) * 0.5f));
								}
								let v225 = colliders_[v213 + 22u];
								let v226 = colliders_[v213 + 23u];
								let v227 = bitcast<f32>(v226.y);
								let v228 = bitcast<f32>(v226.z);
								let v229 = bitcast<f32>(v226.w);
								let v230 = colliders_[v213 + 21u];
								let v231 = (v173 - bitcast<f32>(v230.w));
								let v232 = (v174 - bitcast<f32>(v225.x));
								let v233 = (v175 - bitcast<f32>(v225.y));
								let v234 = (bitcast<f32>(v225.z) + ((v228 * v233) - (v229 * v232)));
								let v235 = (bitcast<f32>(v225.w) + ((v229 * v231) - (v227 * v233)));
								let v236 = (bitcast<f32>(v226.x) + ((v227 * v232) - (v228 * v231)));
								let v237 = colliders_[v213 + 2u];
								var v238 = 0f;
								var v239 = 0f;
								var v240 = 0f;
								if (!(bitcast<f32>(v237.z) == 0f)) {
									let v241 = colliders_[v213 + 19u];
									let v242 = bitcast<f32>(v241.z);
									let v243 = bitcast<f32>(v241.w);
									let v244 = colliders_[v213 + 20u];
									let v245 = bitcast<f32>(v244.x);
									let v246 = (((v231 * v242) + (v232 * v243)) + (v233 * v245));
									let v247 = bitcast<f32>(v244.y);
									let v248 = bitcast<f32>(v244.z);
									let v249 = bitcast<f32>(v244.w);
									let v250 = (((v231 * v247) + (v232 * v248)) + (v233 * v249));
									let v251 = colliders_[v213 + 21u];
									let v252 = bitcast<f32>(v251.x);
									let v253 = bitcast<f32>(v251.y);
									let v254 = bitcast<f32>(v251.z);
									let v255 = (((v231 * v252) + (v232 * v253)) + (v233 * v254));
									let v256 = colliders_[v213 + 2u];
									let v257 = bitcast<f32>(v256.w);
									let v258 = colliders_[v213];
									let v259 = ((v211.w >> 12u) * 3u);
									let v260 = v258.z + v259;
									let v261 = pool_[v260 * 4u];
									let v262 = bitcast<f32>(v261);
									let v263 = pool_[v260 * 4u + 1u];
									let v264 = bitcast<f32>(v263);
									let v265 = pool_[v260 * 4u + 2u];
									let v266 = bitcast<f32>(v265);
									let v267 = pool_[v260 * 4u + 4u];
									let v268 = bitcast<f32>(v267);
									let v269 = pool_[v260 * 4u + 5u];
									let v270 = bitcast<f32>(v269);
									let v271 = pool_[v260 * 4u + 6u];
									let v272 = bitcast<f32>(v271);
									let v273 = pool_[v260 * 4u + 8u];
									let v274 = bitcast<f32>(v273);
									let v275 = pool_[v260 * 4u + 9u];
									let v276 = bitcast<f32>(v275);
									let v277 = pool_[v260 * 4u + 10u];
									let v278 = bitcast<f32>(v277);
									var v279 = v262;
									var v280 = v264;
									var v281 = v266;
									var v282 = v268;
									var v283 = v270;
									var v284 = v272;
									var v285 = v274;
									var v286 = v276;
									var v287 = v278;
									if (!(v257 == 0f)) {
										let v288 = colliders_[v213 + 2u];
										let v289 = v288.x + v259;
										let v290 = pool_[v289 * 4u];
										let v291 = pool_[v289 * 4u + 1u];
										let v292 = pool_[v289 * 4u + 2u];
										let v293 = pool_[v289 * 4u + 4u];
										let v294 = pool_[v289 * 4u + 5u];
										let v295 = pool_[v289 * 4u + 6u];
										let v296 = pool_[v289 * 4u + 8u];
										let v297 = pool_[v289 * 4u + 9u];
										let v298 = pool_[v289 * 4u + 10u];
										v279 = (v262 - (v257 * bitcast<f32>(v290)));
										v280 = (v264 - (v257 * bitcast<f32>(v291)));
										v281 = (v266 - (v257 * bitcast<f32>(v292)));
										v282 = (v268 - (v257 * bitcast<f32>(v293)));
										v283 = (v270 - (v257 * bitcast<f32>(v294)));
										v284 = (v272 - (v257 * bitcast<f32>(v295)));
										v285 = (v274 - (v257 * bitcast<f32>(v296)));
										v286 = (v276 - (v257 * bitcast<f32>(v297)));
										v287 = (v278 - (v257 * bitcast<f32>(v298)));
									}
									let v299 = colliders_[v213 + 7u];
									let v300 = colliders_[v213 + 8u];
									let v301 = colliders_[v213 + 9u];
									let v302 = (((v246 * bitcast<f32>(v299.y)) + (v250 * bitcast<f32>(v300.x))) + (v255 * bitcast<f32>(v300.w)));
									let v303 = (((v246 * bitcast<f32>(v299.z)) + (v250 * bitcast<f32>(v300.y))) + (v255 * bitcast<f32>(v301.x)));
									let v304 = (((v246 * bitcast<f32>(v299.w)) + (v250 * bitcast<f32>(v300.z))) + (v255 * bitcast<f32>(v301.y)));
									let v305 = (v282 - v279);
									let v306 = (v283 - v280);
									let v307 = (v284 - v281);
									let v308 = (v285 - v279);
									let v309 = (v286 - v280);
									let v310 = (v287 - v281);
									let v311 = ((v306 * v310) - (v307 * v309));
									let v312 = ((v307 * v308) - (v305 * v310));
									let v313 = ((v305 * v309) - (v306 * v308));
									let v314 = (v279 - v302);
									let v315 = (v280 - v303);
									let v316 = (v281 - v304);
									let v317 = (v282 - v302);
									let v318 = (v283 - v303);
									let v319 = (v284 - v304);
									let v320 = (v285 - v302);
									let v321 = (v286 - v303);
									let v322 = (v287 - v304);
									let v323 = max(((v313 * ((v317 * v321) - (v320 * v318))) + ((v311 * ((v318 * v322) - (v321 * v319))) + (v312 * ((v320 * v319) - (v317 * v322))))), 1e-30f);
									let v324 = max(((v313 * ((v320 * v315) - (v314 * v321))) + ((v311 * ((v321 * v316) - (v315 * v322))) + (v312 * ((v314 * v322) - (v320 * v316))))), 1e-30f);
									let v325 = max(((v313 * ((v314 * v318) - (v317 * v315))) + ((v311 * ((v315 * v319) - (v318 * v316))) + (v312 * ((v317 * v316) - (v314 * v319))))), 1e-30f);
									let v326 = (1f / (v325 + (v323 + v324)));
									let v327 = (v323 * v326);
									let v328 = (v324 * v326);
									let v329 = (v325 * v326);
									let v330 = colliders_[v213 + 2u];
									let v331 = v330.x + v259;
									let v332 = pool_[v331 * 4u];
									let v333 = pool_[v331 * 4u + 1u];
									let v334 = pool_[v331 * 4u + 2u];
									let v335 = pool_[v331 * 4u + 4u];
									let v336 = pool_[v331 * 4u + 5u];
									let v337 = pool_[v331 * 4u + 6u];
									let v338 = pool_[v331 * 4u + 8u];
									let v339 = pool_[v331 * 4u + 9u];
									let v340 = pool_[v331 * 4u + 10u];
									let v341 = ((bitcast<f32>(v338) * v329) + ((bitcast<f32>(v332) * v327) + (bitcast<f32>(v335) * v328)));
									let v342 = ((bitcast<f32>(v339) * v329) + ((bitcast<f32>(v333) * v327) + (bitcast<f32>(v336) * v328)));
									let v343 = ((bitcast<f32>(v340) * v329) + ((bitcast<f32>(v334) * v327) + (bitcast<f32>(v337) * v328)));
									let v344 = colliders_[v213 + 5u];
									let v345 = colliders_[v213 + 6u];
									let v346 = (((bitcast<f32>(v344.x) * v341) + (bitcast<f32>(v344.w) * v342)) + (v343 * bitcast<f32>(v345.z)));
									let v347 = (((bitcast<f32>(v344.y) * v341) + (bitcast<f32>(v345.x) * v342)) + (v343 * bitcast<f32>(v345.w)));
									let v348 = (((bitcast<f32>(v344.z) * v341) + (bitcast<f32>(v345.y) * v342)) + (v343 * bitcast<f32>(v299.x)));
									v238 = (((v245 * v346) + (v249 * v347)) + (v254 * v348));
									v239 = (((v243 * v346) + (v248 * v347)) + (v253 * v348));
									v240 = (((v242 * v346) + (v247 * v347)) + (v252 * v348));
								}
								if (!(v218 > (v28 * max((-(((v207 * (v219 - (v234 + v240))) + (v208 * (v220 - (v235 + v239)))) + (v209 * (v221 - (v236 + v238))))), 0f)))) {
									let v349 = (bitcast<f32>(materials_[v170 + 1u].x) * 2f);
									let v350 = v27 * 2u + v214.w * 77u;
									let v351 = bodies_[v350 + 4u];
									let v352 = bodies_[v350 + 5u];
									let v353 = (v173 - bitcast<f32>(v351.y));
									let v354 = (v174 - bitcast<f32>(v352.x));
									let v355 = (v175 - bitcast<f32>(v352.y));
									let v356 = ((v209 * v354) - (v208 * v355));
									let v357 = ((v207 * v355) - (v209 * v353));
									let v358 = ((v208 * v353) - (v207 * v354));
									let v359 = bodies_[v350 + 66u];
									let v360 = bodies_[v350 + 67u];
									let v361 = bodies_[v350 + 68u];
									let v362 = bodies_[v350 + 69u];
									let v363 = bodies_[v350 + 70u];
									let v364 = ((v356 * (((bitcast<f32>(v359.y) * v356) + (v357 * bitcast<f32>(v361.x))) + (v358 * bitcast<f32>(v362.y)))) + (v357 * (((bitcast<f32>(v360.x) * v356) + (v357 * bitcast<f32>(v361.y))) + (v358 * bitcast<f32>(v363.x)))));
									let v365 = v29 * 2u + v212 * 31u;
									let v366 = ((v349 * (bitcast<f32>(v359.x) + (v364 + (v358 * (((v356 * bitcast<f32>(v360.y)) + (v357 * bitcast<f32>(v362.x))) + (v358 * bitcast<f32>(v363.y))))))) * 16777216f);
									let v367 = wide_from_float(min(max(v366, (-1e+15f)), 1e+15f));
									let v368 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 12u], u32(v367.x)));
									let v369 = (u32((v368 > (v367.x ^ 4294967295u))) + vec2u(v367.y >> 0u, 0u).x);
									if (v369 != 0u) {
										atomicAdd(&impulse_sums_[v365 * 2u + 13u], u32(v369));
									}
									let v370 = wide_from_float(min(max((v349 * 16777216f), (-1e+15f)), 1e+15f));
									let v371 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 14u], u32(v370.x)));
									let v372 = (u32((v371 > (v370.x ^ 4294967295u))) + vec2u(v370.y >> 0u, 0u).x);
									if (v372 != 0u) {
										atomicAdd(&impulse_sums_[v365 * 2u + 15u], u32(v372));
									}
									let v373 = colliders_[v213 + 24u];
									if (v373.w != 4294967295u) {
										let v374 = (v210 / v23);
										let v375 = wide_from_float(min(max(((v374 * (v374 * v349)) * 16777216f), (-1e+15f)), 1e+15f));
										let v376 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 52u], u32(v375.x)));
										let v377 = (u32((v376 > (v375.x ^ 4294967295u))) + vec2u(v375.y >> 0u, 0u).x);
										if (v377 != 0u) {
											atomicAdd(&impulse_sums_[v365 * 2u + 53u], u32(v377));
										}
									}
								}
								v215 = v221;
								v216 = v220;
								v217 = v219;
							}
							let v378 = (v201 + 1u);
							if (v378 == v161) {
								v198 = v215;
								v199 = v216;
								v200 = v217;
								break;
							}
							else {
								v194 = v378;
								v195 = v215;
								v196 = v216;
								v197 = v217;
								continue;
							}
						}
						v191 = v198;
						v192 = v199;
						v193 = v200;
					}
					let v379 = (v161 > 1u);
					let v380 = (v189 * 0.4f);
					let v381 = (1f / v380);
					let v382 = (v173 - v86);
					let v383 = (v174 - v87);
					let v384 = (v175 - v88);
					let v385 = (v83 + ((v42 * v384) - (v43 * v383)));
					let v386 = (v84 + ((v43 * v382) - (v41 * v384)));
					let v387 = (v85 + ((v41 * v383) - (v42 * v382)));
					var v388 = 0u;
					var v389 = (((v187 & 16u) & 255u) != 0u);
					var v390 = v188;
					var v391 = v183;
					var v392 = v182;
					var v393 = v181;
					var v394 = v191;
					var v395 = v192;
					var v396 = v193;
					var v397 = u32();
					var v398 = f32();
					var v399 = f32();
					var v400 = f32();
					var v401 = f32();
					var v402 = f32();
					var v403 = f32();
					var v404 = bool();
					loop {
						let v405 = v388;
						let v406 = v389;
						let v407 = v390;
						let v408 = v391;
						let v409 = v392;
						let v410 = v393;
						let v411 = v394;
						let v412 = v395;
						let v413 = v396;
						var v414 = v413;
						var v415 = v412;
						var v416 = v411;
						var v417 = v410;
						var v418 = v409;
						var v419 = v408;
						var v420 = v406;
						if v190 {
							var v421 = 0u;
							var v422 = v406;
							var v423 = v408;
							var v424 = v409;
							var v425 = v410;
							var v426 = v411;
							var v427 = v412;
							var v428 = v413;
							var v429 = bool();
							var v430 = f32();
							var v431 = f32();
							var v432 = f32();
							var v433 = f32();
							var v434 = f32();
							var v435 = f32();
							loop {
								let v436 = v421;
								let v437 = v422;
								let v438 = v423;
								let v439 = v424;
								let v440 = v425;
								let v441 = v426;
								let v442 = v427;
								let v443 = v428;
								let v444 = v164 + (v436 * v163) * 2u;
								let v445 = contacts_[v444];
								let v446 = bitcast<f32>(v445.x);
								let v447 = bitcast<f32>(v445.y);
								let v448 = bitcast<f32>(v445.z);
								let v449 = bitcast<f32>(v445.w);
								let v450 = contacts_[v444 + 1u];
								let v451 = (v450.w & 4095u);
								let v452 = v25 + v451 * 27u;
								let v453 = colliders_[v452 + 22u];
								let v454 = colliders_[v452 + 23u];
								let v455 = bitcast<f32>(v454.y);
								let v456 = bitcast<f32>(v454.z);
								let v457 = bitcast<f32>(v454.w);
								let v458 = colliders_[v452 + 21u];
								let v459 = (v173 - bitcast<f32>(v458.w));
								let v460 = (v174 - bitcast<f32>(v453.x));
								let v461 = (v175 - bitcast<f32>(v453.y));
								let v462 = (bitcast<f32>(v453.z) + ((v456 * v461) - (v457 * v460)));
								let v463 = (bitcast<f32>(v453.w) + ((v457 * v459) - (v455 * v461)));
								let v464 = (bitcast<f32>(v454.x) + ((v455 * v460) - (v456 * v459)));
								let v465 = colliders_[v452 + 2u];
								var v466 = 0f;
								var v467 = 0f;
								var v468 = 0f;
								if (!(bitcast<f32>(v465.z) == 0f)) {
									let v469 = colliders_[v452 + 19u];
									let v470 = bitcast<f32>(v469.z);
									let v471 = bitcast<f32>(v469.w);
									let v472 = colliders_[v452 + 20u];
									let v473 = bitcast<f32>(v472.x);
									let v474 = (((v459 * v470) + (v460 * v471)) + (v461 * v473));
									let v475 = bitcast<f32>(v472.y);
									let v476 = bitcast<f32>(v472.z);
									let v477 = bitcast<f32>(v472.w);
									let v478 = (((v459 * v475) + (v460 * v476)) + (v461 * v477));
									let v479 = colliders_[v452 + 21u];
									let v480 = bitcast<f32>(v479.x);
									let v481 = bitcast<f32>(v479.y);
									let v482 = bitcast<f32>(v479.z);
									let v483 = (((v459 * v480) + (v460 * v481)) + (v461 * v482));
									let v484 = colliders_[v452 + 2u];
									let v485 = bitcast<f32>(v484.w);
									let v486 = colliders_[v452];
									let v487 = ((v450.w >> 12u) * 3u);
									let v488 = v486.z + v487;
									let v489 = pool_[v488 * 4u];
									let v490 = bitcast<f32>(v489);
									let v491 = pool_[v488 * 4u + 1u];
									let v492 = bitcast<f32>(v491);
									let v493 = pool_[v488 * 4u + 2u];
									let v494 = bitcast<f32>(v493);
									let v495 = pool_[v488 * 4u + 4u];
									let v496 = bitcast<f32>(v495);
									let v497 = pool_[v488 * 4u + 5u];
									let v498 = bitcast<f32>(v497);
									let v499 = pool_[v488 * 4u + 6u];
									let v500 = bitcast<f32>(v499);
									let v501 = pool_[v488 * 4u + 8u];
									let v502 = bitcast<f32>(v501);
									let v503 = pool_[v488 * 4u + 9u];
									let v504 = bitcast<f32>(v503);
									let v505 = pool_[v488 * 4u + 10u];
									let v506 = bitcast<f32>(v505);
									var v507 = v490;
									var v508 = v492;
									var v509 = v494;
									var v510 = v496;
									var v511 = v498;
									var v512 = v500;
									var v513 = v502;
									var v514 = v504;
									var v515 = v506;
									if (!(v485 == 0f)) {
										let v516 = colliders_[v452 + 2u];
										let v517 = v516.x + v487;
										let v518 = pool_[v517 * 4u];
										let v519 = pool_[v517 * 4u + 1u];
										let v520 = pool_[v517 * 4u + 2u];
										let v521 = pool_[v517 * 4u + 4u];
										let v522 = pool_[v517 * 4u + 5u];
										let v523 = pool_[v517 * 4u + 6u];
										let v524 = pool_[v517 * 4u + 8u];
										let v525 = pool_[v517 * 4u + 9u];
										let v526 = pool_[v517 * 4u + 10u];
										v507 = (v490 - (v485 * bitcast<f32>(v518)));
										v508 = (v492 - (v485 * bitcast<f32>(v519)));
										v509 = (v494 - (v485 * bitcast<f32>(v520)));
										v510 = (v496 - (v485 * bitcast<f32>(v521)));
										v511 = (v498 - (v485 * bitcast<f32>(v522)));
										v512 = (v500 - (v485 * bitcast<f32>(v523)));
										v513 = (v502 - (v485 * bitcast<f32>(v524)));
										v514 = (v504 - (v485 * bitcast<f32>(v525)));
										v515 = (v506 - (v485 * bitcast<f32>(v526)));
									}
									let v527 = colliders_[v452 + 7u];
									let v528 = colliders_[v452 + 8u];
									let v529 = colliders_[v452 + 9u];
									let v530 = (((v474 * bitcast<f32>(v527.y)) + (v478 * bitcast<f32>(v528.x))) + (v483 * bitcast<f32>(v528.w)));
									let v531 = (((v474 * bitcast<f32>(v527.z)) + (v478 * bitcast<f32>(v528.y))) + (v483 * bitcast<f32>(v529.x)));
									let v532 = (((v474 * bitcast<f32>(v527.w)) + (v478 * bitcast<f32>(v528.z))) + (v483 * bitcast<f32>(v529.y)));
									let v533 = (v510 - v507);
									let v534 = (v511 - v508);
									let v535 = (v512 - v509);
									let v536 = (v513 - v507);
									let v537 = (v514 - v508);
									let v538 = (v515 - v509);
									let v539 = ((v534 * v538) - (v535 * v537));
									let v540 = ((v535 * v536) - (v533 * v538));
									let v541 = ((v533 * v537) - (v534 * v536));
									let v542 = (v507 - v530);
									let v543 = (v508 - v531);
									let v544 = (v509 - v532);
									let v545 = (v510 - v530);
									let v546 = (v511 - v531);
									let v547 = (v512 - v532);
									let v548 = (v513 - v530);
									let v549 = (v514 - v531);
									let v550 = (v515 - v532);
									let v551 = max(((v541 * ((v545 * v549) - (v548 * v546))) + ((v539 * ((v546 * v550) - (v549 * v547))) + (v540 * ((v548 * v547) - (v545 * v550))))), 1e-30f);
									let v552 = max(((v541 * ((v548 * v543) - (v542 * v549))) + ((v539 * ((v549 * v544) - (v543 * v550))) + (v540 * ((v542 * v550) - (v548 * v544))))), 1e-30f);
									let v553 = max(((v541 * ((v542 * v546) - (v545 * v543))) + ((v539 * ((v543 * v547) - (v546 * v544))) + (v540 * ((v545 * v544) - (v542 * v547))))), 1e-30f);
									let v554 = (1f / (v553 + (v551 + v552)));
									let v555 = (v551 * v554);
									let v556 = (v552 * v554);
									let v557 = (v553 * v554);
									let v558 = colliders_[v452 + 2u];
									let v559 = v558.x + v487;
									let v560 = pool_[v559 * 4u];
									let v561 = pool_[v559 * 4u + 1u];
									let v562 = pool_[v559 * 4u + 2u];
									let v563 = pool_[v559 * 4u + 4u];
									let v564 = pool_[v559 * 4u + 5u];
									let v565 = pool_[v559 * 4u + 6u];
									let v566 = pool_[v559 * 4u + 8u];
									let v567 = pool_[v559 * 4u + 9u];
									let v568 = pool_[v559 * 4u + 10u];
									let v569 = ((bitcast<f32>(v566) * v557) + ((bitcast<f32>(v560) * v555) + (bitcast<f32>(v563) * v556)));
									let v570 = ((bitcast<f32>(v567) * v557) + ((bitcast<f32>(v561) * v555) + (bitcast<f32>(v564) * v556)));
									let v571 = ((bitcast<f32>(v568) * v557) + ((bitcast<f32>(v562) * v555) + (bitcast<f32>(v565) * v556)));
									let v572 = colliders_[v452 + 5u];
									let v573 = colliders_[v452 + 6u];
									let v574 = (((bitcast<f32>(v572.x) * v569) + (bitcast<f32>(v572.w) * v570)) + (v571 * bitcast<f32>(v573.z)));
									let v575 = (((bitcast<f32>(v572.y) * v569) + (bitcast<f32>(v573.x) * v570)) + (v571 * bitcast<f32>(v573.w)));
									let v576 = (((bitcast<f32>(v572.z) * v569) + (bitcast<f32>(v573.y) * v570)) + (v571 * bitcast<f32>(v527.x)));
									v466 = (((v473 * v574) + (v477 * v575)) + (v482 * v576));
									v467 = (((v471 * v574) + (v476 * v575)) + (v481 * v576));
									v468 = (((v470 * v574) + (v475 * v575)) + (v480 * v576));
								}
								let v577 = (v443 - (v462 + v468));
								let v578 = (v442 - (v463 + v467));
								let v579 = (v441 - (v464 + v466));
								let v580 = (v449 - v189);
								let v581 = (((v446 * v577) + (v447 * v578)) + (v448 * v579));
								let v582 = (min((select((-v580), (-0f), (abs(v580) < v30)) / v28), v31) - v581);
								var v583 = 0f;
								var v584 = 0f;
								var v585 = 0f;
								var v586 = v437;
								var v587 = v438;
								var v588 = v439;
								var v589 = v440;
								var v590 = v441;
								var v591 = v442;
								var v592 = v443;
								if (!(v582 <= 0f)) {
									let v593 = (-v581);
									let v594 = colliders_[v452 + 24u];
									let v595 = bitcast<f32>(v594.y);
									let v596 = bitcast<f32>(v594.x);
									let v597 = select(v582, max(v582, ((v595 + 1f) * v593)), ((v595 > 0f) & ((v28 * v593) > v30)));
									let v598 = (v577 - (v446 * v581));
									let v599 = (v578 - (v447 * v581));
									let v600 = (v579 - (v448 * v581));
									let v601 = (v189 * (v440 - v455));
									let v602 = (v189 * (v439 - v456));
									let v603 = (v189 * (v438 - v457));
									var v604 = v596;
									if (v596 < 0f) {
										let v605 = (max((-(((v32 * v446) + (v33 * v447)) + (v34 * v448))), 0f) * ((v600 * v600) + ((v598 * v598) + (v599 * v599))));
										v604 = ((((v605 * 2f) / (v36 + v605)) + 1f) * bitcast<f32>(materials_[v170 + 3u].x));
									}
									let v606 = bitcast<f32>(materials_[v170 + 3u].y);
									let v607 = (v601 * 0.4f);
									let v608 = (v602 * 0.4f);
									let v609 = (v603 * 0.4f);
									let v610 = (((v448 * v599) - (v447 * v600)) - v607);
									let v611 = (((v446 * v600) - (v448 * v598)) - v608);
									let v612 = (((v447 * v598) - (v446 * v599)) - v609);
									let v613 = (v597 * select(v606, v604, (v606 < 0f)));
									let v614 = ((v612 * v612) + ((v610 * v610) + (v611 * v611)));
									let v615 = (v613 * v613);
									var v616 = v610;
									var v617 = v611;
									var v618 = v612;
									if (v614 > v615) {
										let v619 = (v613 * inverseSqrt(v614));
										v616 = (v610 * v619);
										v617 = (v611 * v619);
										v618 = (v612 * v619);
									}
									let v620 = (v601 + (v616 * 2.5f));
									let v621 = (v602 + (v617 * 2.5f));
									let v622 = (v603 + (v618 * 2.5f));
									let v623 = ((v598 - ((v448 * v621) - (v447 * v622))) * (-0.2857143f));
									let v624 = ((v599 - ((v446 * v622) - (v448 * v620))) * (-0.2857143f));
									let v625 = ((v600 - ((v447 * v620) - (v446 * v621))) * (-0.2857143f));
									let v626 = (v597 * v604);
									let v627 = ((v625 * v625) + ((v623 * v623) + (v624 * v624)));
									var v628 = v623;
									var v629 = v624;
									var v630 = v625;
									if (v627 > (v626 * v626)) {
										let v631 = (v626 * inverseSqrt(v627));
										v628 = (v623 * v631);
										v629 = (v624 * v631);
										v630 = (v625 * v631);
									}
									let v632 = ((v447 * v630) - (v448 * v629));
									let v633 = ((v448 * v628) - (v446 * v630));
									let v634 = ((v446 * v629) - (v447 * v628));
									let v635 = (v632 - v607);
									let v636 = (v633 - v608);
									let v637 = (v634 - v609);
									let v638 = ((v637 * v637) + ((v635 * v635) + (v636 * v636)));
									var v639 = v635;
									var v640 = v636;
									var v641 = v637;
									if (v638 > v615) {
										let v642 = (v613 * inverseSqrt(v638));
										v639 = (v635 * v642);
										v640 = (v636 * v642);
										v641 = (v637 * v642);
									}
									let v643 = ((v446 * v597) + v628);
									let v644 = ((v447 * v597) + v629);
									let v645 = ((v448 * v597) + v630);
									v583 = v645;
									v584 = v644;
									v585 = v643;
									v586 = true;
									v587 = (v438 + (v381 * (v641 - v634)));
									v588 = (v439 + (v381 * (v640 - v633)));
									v589 = (v440 + (v381 * (v639 - v632)));
									v590 = (v441 + v645);
									v591 = (v442 + v644);
									v592 = (v443 + v643);
								}
								let v646 = bitcast<f32>(materials_[v170 + 1u].x);
								let v647 = (v585 * v646);
								let v648 = (v584 * v646);
								let v649 = (v583 * v646);
								let v650 = colliders_[v452 + 24u];
								let v651 = bitcast<f32>(v650.z);
								if (!(v651 == 0f)) {
									if (!(((v649 * v649) + ((v647 * v647) + (v648 * v648))) == 0f)) {
										let v652 = (1f / v651);
										let v653 = (v652 * ((v461 * v648) - (v460 * v649)));
										let v654 = (v652 * ((v459 * v649) - (v461 * v647)));
										let v655 = (v652 * ((v460 * v647) - (v459 * v648)));
										let v656 = v29 * 2u + v451 * 31u;
										let v657 = wide_from_float(min(max((v647 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v658 = u32(atomicAdd(&impulse_sums_[v656 * 2u], u32(v657.x)));
										let v659 = (u32((v658 > (v657.x ^ 4294967295u))) + vec2u(v657.y >> 0u, 0u).x);
										if (v659 != 0u) {
											atomicAdd(&impulse_sums_[v656 * 2u + 1u], u32(v659));
										}
										let v660 = wide_from_float(min(max((v648 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v661 = u32(atomicAdd(&impulse_sums_[v656 * 2u + 2u], u32(v660.x)));
										let v662 = (u32((v661 > (v660.x ^ 4294967295u))) + vec2u(v660.y >> 0u, 0u).x);
										if (v662 != 0u) {
											atomicAdd(&impulse_sums_[v656 * 2u + 3u], u32(v662));
										}
										let v663 = wide_from_float(min(max((v649 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v664 = u32(atomicAdd(&impulse_sums_[v656 * 2u + 4u], u32(v663.x)));
										let v665 = (u32((v664 > (v663.x ^ 4294967295u))) + vec2u(v663.y >> 0u, 0u).x);
										if (v665 != 0u) {
											atomicAdd(&impulse_sums_[v656 * 2u + 5u], u32(v665));
										}
										let v666 = wide_from_float(min(max((v653 * 16777216f), (-1e+15f)), 1e+15f));
										let v667 = u32(atomicAdd(&impulse_sums_[v656 * 2u + 6u], u32(v666.x)));
										let v668 = (u32((v667 > (v666.x ^ 4294967295u))) + vec2u(v666.y >> 0u, 0u).x);
										if (v668 != 0u) {
											atomicAdd(&impulse_sums_[v656 * 2u + 7u], u32(v668));
										}
										let v669 = wide_from_float(min(max((v654 * 16777216f), (-1e+15f)), 1e+15f));
										let v670 = u32(atomicAdd(&impulse_sums_[v656 * 2u + 8u], u32(v669.x)));
										let v671 = (u32((v670 > (v669.x ^ 4294967295u))) + vec2u(v669.y >> 0u, 0u).x);
										if (v671 != 0u) {
											atomicAdd(&impulse_sums_[v656 * 2u + 9u], u32(v671));
										}
										let v672 = wide_from_float(min(max((v655 * 16777216f), (-1e+15f)), 1e+15f));
										let v673 = u32(atomicAdd(&impulse_sums_[v656 * 2u + 10u], u32(v672.x)));
										let v674 = (u32((v673 > (v672.x ^ 4294967295u))) + vec2u(v672.y >> 0u, 0u).x);
										if (v674 != 0u) {
											atomicAdd(&impulse_sums_[v656 * 2u + 11u], u32(v674));
										}
									}
								}
								let v675 = (v436 + 1u);
								if (v675 == v161) {
									v429 = v586;
									v430 = v587;
									v431 = v588;
									v432 = v589;
									v433 = v590;
									v434 = v591;
									v435 = v592;
									break;
								}
								else {
									v421 = v675;
									v422 = v586;
									v423 = v587;
									v424 = v588;
									v425 = v589;
									v426 = v590;
									v427 = v591;
									v428 = v592;
									continue;
								}
							}
							v414 = v435;
							v415 = v434;
							v416 = v433;
							v417 = v432;
							v418 = v431;
							v419 = v430;
							v420 = v429;
						}
						var v676 = 0f;
						var v677 = 0f;
						var v678 = 0f;
						var v679 = 0f;
						var v680 = 0f;
						var v681 = 0f;
						var v682 = 0f;
						var v683 = 0f;
						var v684 = 0f;
						var v685 = 0f;
						var v686 = 0f;
						var v687 = 0f;
						var v688 = 0f;
						var v689 = 0f;
						var v690 = 0f;
						var v691 = 0u;
						if v38 {
							var v692 = v55;
							var v693 = v54;
							var v694 = v53;
							var v695 = v62;
							var v696 = v63;
							var v697 = v64;
							var v698 = v71;
							var v699 = v72;
							var v700 = v73;
							if v45 {
								v692 = v133;
								v693 = v132;
								v694 = v131;
								v695 = v134;
								v696 = v135;
								v697 = v136;
								v698 = v137;
								v699 = v138;
								v700 = v139;
							}
							let v701 = ((v384 * v692) + ((v383 * v693) + (v382 * v694)));
							let v702 = (((v382 * v695) + (v383 * v696)) + (v384 * v697));
							let v703 = (((v382 * v698) + (v383 * v699)) + (v384 * v700));
							let v704 = (((select(0u, 2u, (v703 > v94)) | u32((v703 < v97))) << 4u) | (((select(0u, 2u, (v702 > v93)) | u32((v702 < v96))) << 2u) | (select(0u, 2u, (v701 > v92)) | u32((v701 < v95)))));
							v676 = v694;
							v677 = v693;
							v678 = v692;
							v679 = v695;
							v680 = v696;
							v681 = v697;
							v682 = v698;
							v683 = v699;
							v684 = v700;
							v685 = v701;
							v686 = v702;
							v687 = v703;
							v688 = v387;
							v689 = v386;
							v690 = v385;
							v691 = v704;
						}
						let v705 = (v691 != 0u);
						var v706 = v414;
						var v707 = v415;
						var v708 = v416;
						var v709 = v417;
						var v710 = v418;
						var v711 = v419;
						var v712 = v420;
						if v705 {
							var v713 = v691;
							var v714 = v420;
							var v715 = v419;
							var v716 = v418;
							var v717 = v417;
							var v718 = v416;
							var v719 = v415;
							var v720 = v414;
							var v721 = bool();
							var v722 = f32();
							var v723 = f32();
							var v724 = f32();
							var v725 = f32();
							var v726 = f32();
							var v727 = f32();
							loop {
								let v728 = v713;
								let v729 = v714;
								let v730 = v715;
								let v731 = v716;
								let v732 = v717;
								let v733 = v718;
								let v734 = v719;
								let v735 = v720;
								let v736 = countTrailingZeros(v728);
								let v737 = select(0f, 1f, (v736 < 2u));
								let v738 = select(0f, 1f, ((v736 & 30u) == 2u));
								let v739 = select(0f, 1f, (v736 > 3u));
								let v740 = ((v736 & 1u) == 0u);
								let v741 = select((-v739), v739, v740);
								let v742 = select((-v738), v738, v740);
								let v743 = select((-v737), v737, v740);
								let v744 = ((v682 * v741) + ((v676 * v743) + (v679 * v742)));
								let v745 = ((v683 * v741) + ((v677 * v743) + (v680 * v742)));
								let v746 = ((v684 * v741) + ((v678 * v743) + (v681 * v742)));
								let v747 = (v735 - v690);
								let v748 = (v734 - v689);
								let v749 = (v733 - v688);
								let v750 = ((((v91 * v739) + ((v89 * v737) + (v90 * v738))) + ((v687 * v741) + ((v685 * v743) + (v686 * v742)))) - v189);
								let v751 = ((v749 * v746) + ((v747 * v744) + (v748 * v745)));
								let v752 = (min((select((-v750), (-0f), (abs(v750) < v30)) / v28), v31) - v751);
								var v753 = v729;
								var v754 = v730;
								var v755 = v731;
								var v756 = v732;
								var v757 = v733;
								var v758 = v734;
								var v759 = v735;
								if (!(v752 <= 0f)) {
									let v760 = (v747 - (v744 * v751));
									let v761 = (v748 - (v745 * v751));
									let v762 = (v749 - (v746 * v751));
									let v763 = (v189 * (v732 - v41));
									let v764 = (v189 * (v731 - v42));
									let v765 = (v189 * (v730 - v43));
									var v766 = v98;
									if v99 {
										let v767 = (max((-((v34 * v746) + ((v32 * v744) + (v33 * v745)))), 0f) * ((v762 * v762) + ((v760 * v760) + (v761 * v761))));
										v766 = ((((v767 * 2f) / (v36 + v767)) + 1f) * bitcast<f32>(materials_[v170 + 3u].x));
									}
									let v768 = bitcast<f32>(materials_[v170 + 3u].y);
									let v769 = (v763 * 0.4f);
									let v770 = (v764 * 0.4f);
									let v771 = (v765 * 0.4f);
									let v772 = (((v746 * v761) - (v745 * v762)) - v769);
									let v773 = (((v744 * v762) - (v746 * v760)) - v770);
									let v774 = (((v745 * v760) - (v744 * v761)) - v771);
									let v775 = (v752 * select(v768, v766, (v768 < 0f)));
									let v776 = ((v774 * v774) + ((v773 * v773) + (v772 * v772)));
									let v777 = (v775 * v775);
									var v778 = v772;
									var v779 = v773;
									var v780 = v774;
									if (v776 > v777) {
										let v781 = (v775 * inverseSqrt(v776));
										v778 = (v772 * v781);
										v779 = (v773 * v781);
										v780 = (v774 * v781);
									}
									let v782 = (v763 + (v778 * 2.5f));
									let v783 = (v764 + (v779 * 2.5f));
									let v784 = (v765 + (v780 * 2.5f));
									let v785 = ((v760 - ((v746 * v783) - (v745 * v784))) * (-0.2857143f));
									let v786 = ((v761 - ((v744 * v784) - (v746 * v782))) * (-0.2857143f));
									let v787 = ((v762 - ((v745 * v782) - (v744 * v783))) * (-0.2857143f));
									let v788 = (v752 * v766);
									let v789 = ((v787 * v787) + ((v785 * v785) + (v786 * v786)));
									var v790 = v785;
									var v791 = v786;
									var v792 = v787;
									if (v789 > (v788 * v788)) {
										let v793 = (v788 * inverseSqrt(v789));
										v790 = (v785 * v793);
										v791 = (v786 * v793);
										v792 = (v787 * v793);
									}
									let v794 = ((v745 * v792) - (v746 * v791));
									let v795 = ((v746 * v790) - (v744 * v792));
									let v796 = ((v744 * v791) - (v745 * v790));
									let v797 = (v794 - v769);
									let v798 = (v795 - v770);
									let v799 = (v796 - v771);
									let v800 = ((v799 * v799) + ((v797 * v797) + (v798 * v798)));
									var v801 = v797;
									var v802 = v798;
									var v803 = v799;
									if (v800 > v777) {
										let v804 = (v775 * inverseSqrt(v800));
										v801 = (v797 * v804);
										v802 = (v798 * v804);
										v803 = (v799 * v804);
									}
									v753 = true;
									v754 = (v730 + (v381 * (v803 - v796)));
									v755 = (v731 + (v381 * (v802 - v795)));
									v756 = (v732 + (v381 * (v801 - v794)));
									v757 = (v733 + ((v746 * v752) + v792));
									v758 = (v734 + ((v745 * v752) + v791));
									v759 = (v735 + ((v744 * v752) + v790));
								}
								let v805 = ((v728 + 4294967295u) & v728);
								if (v805 == 0u) {
									v721 = v753;
									v722 = v754;
									v723 = v755;
									v724 = v756;
									v725 = v757;
									v726 = v758;
									v727 = v759;
									break;
								}
								else {
									v713 = v805;
									v714 = v753;
									v715 = v754;
									v716 = v755;
									v717 = v756;
									v718 = v757;
									v719 = v758;
									v720 = v759;
									continue;
								}
							}
							v706 = v727;
							v707 = v726;
							v708 = v725;
							v709 = v724;
							v710 = v723;
							v711 = v722;
							v712 = v721;
						}
						var v806 = v407;
						if v705 {
							v806 = ((v407 | u32(((((v690 * v690) + (v689 * v689)) + (v688 * v688)) > 0f))) & 255u);
						}
						if (!(v379 & (v405 < 2u))) {
							v397 = v806;
							v398 = v706;
							v399 = v707;
							v400 = v708;
							v401 = v709;
							v402 = v710;
							v403 = v711;
							v404 = v712;
							break;
						}
						else {
							v388 = (v405 + 1u);
							v389 = v712;
							v390 = v806;
							v391 = v711;
							v392 = v710;
							v393 = v709;
							v394 = v708;
							v395 = v707;
							v396 = v706;
							continue;
						}
					}
					let v807 = sqrt(((((v398 * v398) + (v399 * v399)) + (v400 * v400)) + ((v189 * v380) * (((v401 * v401) + (v402 * v402)) + (v403 * v403)))));
					let v808 = ((v180.w & 50331648u) == 0u);
					var v809 = 1f;
					if ((v404 & (((v187 & 4u) & 255u) == 0u)) & ((v807 * v807) <= v101)) {
						let v810 = (v28 * (v100 * select(0.028f, 0.02f, v808)));
						var v811 = 0f;
						if (v807 > (v810 * 1.25f)) {
							v811 = (1f - (v810 / v807));
						}
						v809 = v811;
					}
					let v812 = (v169.w < 3221225472u);
					let v813 = (!v812);
					var v814 = min(max((v398 * v809), (-1e+15f)), 1e+15f);
					var v815 = min(max((v399 * v809), (-1e+15f)), 1e+15f);
					var v816 = min(max((v400 * v809), (-1e+15f)), 1e+15f);
					var v817 = min(max((v401 * v809), (-1e+15f)), 1e+15f);
					var v818 = min(max((v402 * v809), (-1e+15f)), 1e+15f);
					var v819 = min(max((v403 * v809), (-1e+15f)), 1e+15f);
					var v820 = v184;
					var v821 = v185;
					var v822 = v186;
					var v823 = select(select(33554432u, 16777216u, select(v808, true, ((v397 & 1u) != 0u))), 0u, (v809 > 0f));
					if v813 {
						let v824 = v102 + v156;
						let v825 = motion_before_[v824];
						v814 = bitcast<f32>(v825.x);
						v815 = bitcast<f32>(v825.y);
						v816 = bitcast<f32>(v825.z);
						v817 = 0f;
						v818 = 0f;
						v819 = 0f;
						v820 = 0u;
						v821 = 0u;
						v822 = 0u;
						v823 = 0u;
					}
					let v826 = (v173 + (v28 * v814));
					let v827 = (v174 + (v28 * v815));
					let v828 = (v175 + (v28 * v816));
					let v829 = bitcast<f32>(materials_[v170 + 1u].x);
					let v830 = min(v161, 2u);
					let v831 = (v189 * 0.8f);
					var v832 = v826;
					var v833 = v827;
					var v834 = v828;
					var v835 = v814;
					var v836 = v815;
					var v837 = v816;
					if v190 {
						var v838 = 0u;
						var v839 = v816;
						var v840 = v815;
						var v841 = v814;
						var v842 = v828;
						var v843 = v827;
						var v844 = v826;
						var v845 = f32();
						var v846 = f32();
						var v847 = f32();
						var v848 = f32();
						var v849 = f32();
						var v850 = f32();
						loop {
							let v851 = v838;
							let v852 = v839;
							let v853 = v840;
							let v854 = v841;
							let v855 = v842;
							let v856 = v843;
							let v857 = v844;
							var v858 = 0u;
							var v859 = v852;
							var v860 = v853;
							var v861 = v854;
							var v862 = v855;
							var v863 = v856;
							var v864 = v857;
							var v865 = f32();
							var v866 = f32();
							var v867 = f32();
							var v868 = f32();
							var v869 = f32();
							var v870 = f32();
							loop {
								let v871 = v858;
								let v872 = v859;
								let v873 = v860;
								let v874 = v861;
								let v875 = v862;
								let v876 = v863;
								let v877 = v864;
								let v878 = v164 + (v871 * v163) * 2u;
								let v879 = contacts_[v878];
								let v880 = bitcast<f32>(v879.x);
								let v881 = bitcast<f32>(v879.y);
								let v882 = bitcast<f32>(v879.z);
								let v883 = bitcast<f32>(v879.w);
								let v884 = contacts_[v878 + 1u];
								var v885 = v872;
								var v886 = v873;
								var v887 = v874;
								var v888 = v875;
								var v889 = v876;
								var v890 = v877;
								if (!((v883 < 0f) | (v883 > v103))) {
									let v891 = (v884.w & 4095u);
									let v892 = v25 + v891 * 27u;
									let v893 = colliders_[v892 + 16u];
									let v894 = colliders_[v892 + 17u];
									let v895 = (((v880 * bitcast<f32>(v893.z)) + (v881 * bitcast<f32>(v893.w))) + (v882 * bitcast<f32>(v894.x)));
									let v896 = (((v880 * bitcast<f32>(v894.y)) + (v881 * bitcast<f32>(v894.z))) + (v882 * bitcast<f32>(v894.w)));
									let v897 = colliders_[v892 + 18u];
									let v898 = (((v880 * bitcast<f32>(v897.x)) + (v881 * bitcast<f32>(v897.y))) + (v882 * bitcast<f32>(v897.z)));
									let v899 = colliders_[v892 + 19u];
									let v900 = bitcast<f32>(v899.z);
									let v901 = bitcast<f32>(v899.w);
									let v902 = colliders_[v892 + 20u];
									let v903 = bitcast<f32>(v902.x);
									let v904 = bitcast<f32>(v902.y);
									let v905 = bitcast<f32>(v902.z);
									let v906 = bitcast<f32>(v902.w);
									let v907 = colliders_[v892 + 21u];
									let v908 = bitcast<f32>(v907.x);
									let v909 = bitcast<f32>(v907.y);
									let v910 = bitcast<f32>(v907.z);
									let v911 = (((v895 * v900) + (v896 * v904)) + (v898 * v908));
									let v912 = (((v895 * v901) + (v896 * v905)) + (v898 * v909));
									let v913 = (((v895 * v903) + (v896 * v906)) + (v898 * v910));
									let v914 = colliders_[v892 + 2u];
									let v915 = (!(bitcast<f32>(v914.z) == 0f));
									var v916 = 0f;
									var v917 = 0f;
									var v918 = 0f;
									if v915 {
										let v919 = colliders_[v892 + 21u];
										let v920 = colliders_[v892 + 22u];
										let v921 = (v877 - bitcast<f32>(v919.w));
										let v922 = (v876 - bitcast<f32>(v920.x));
										let v923 = (v875 - bitcast<f32>(v920.y));
										let v924 = (((v900 * v921) + (v901 * v922)) + (v903 * v923));
										let v925 = (((v904 * v921) + (v905 * v922)) + (v906 * v923));
										let v926 = (((v908 * v921) + (v909 * v922)) + (v910 * v923));
										let v927 = colliders_[v892 + 2u];
										let v928 = bitcast<f32>(v927.w);
										let v929 = colliders_[v892];
										let v930 = ((v884.w >> 12u) * 3u);
										let v931 = v929.z + v930;
										let v932 = pool_[v931 * 4u];
										let v933 = bitcast<f32>(v932);
										let v934 = pool_[v931 * 4u + 1u];
										let v935 = bitcast<f32>(v934);
										let v936 = pool_[v931 * 4u + 2u];
										let v937 = bitcast<f32>(v936);
										let v938 = pool_[v931 * 4u + 4u];
										let v939 = bitcast<f32>(v938);
										let v940 = pool_[v931 * 4u + 5u];
										let v941 = bitcast<f32>(v940);
										let v942 = pool_[v931 * 4u + 6u];
										let v943 = bitcast<f32>(v942);
										let v944 = pool_[v931 * 4u + 8u];
										let v945 = bitcast<f32>(v944);
										let v946 = pool_[v931 * 4u + 9u];
										let v947 = bitcast<f32>(v946);
										let v948 = pool_[v931 * 4u + 10u];
										let v949 = bitcast<f32>(v948);
										var v950 = v933;
										var v951 = v935;
										var v952 = v937;
										var v953 = v939;
										var v954 = v941;
										var v955 = v943;
										var v956 = v945;
										var v957 = v947;
										var v958 = v949;
										if (!(v928 == 0f)) {
											let v959 = colliders_[v892 + 2u];
											let v960 = v959.x + v930;
											let v961 = pool_[v960 * 4u];
											let v962 = pool_[v960 * 4u + 1u];
											let v963 = pool_[v960 * 4u + 2u];
											let v964 = pool_[v960 * 4u + 4u];
											let v965 = pool_[v960 * 4u + 5u];
											let v966 = pool_[v960 * 4u + 6u];
											let v967 = pool_[v960 * 4u + 8u];
											let v968 = pool_[v960 * 4u + 9u];
											let v969 = pool_[v960 * 4u + 10u];
											v950 = (v933 - (v928 * bitcast<f32>(v961)));
											v951 = (v935 - (v928 * bitcast<f32>(v962)));
											v952 = (v937 - (v928 * bitcast<f32>(v963)));
											v953 = (v939 - (v928 * bitcast<f32>(v964)));
											v954 = (v941 - (v928 * bitcast<f32>(v965)));
											v955 = (v943 - (v928 * bitcast<f32>(v966)));
											v956 = (v945 - (v928 * bitcast<f32>(v967)));
											v957 = (v947 - (v928 * bitcast<f32>(v968)));
											v958 = (v949 - (v928 * bitcast<f32>(v969)));
										}
										let v970 = colliders_[v892 + 7u];
										let v971 = colliders_[v892 + 8u];
										let v972 = colliders_[v892 + 9u];
										let v973 = (((v924 * bitcast<f32>(v970.y)) + (v925 * bitcast<f32>(v971.x))) + (v926 * bitcast<f32>(v971.w)));
										let v974 = (((v924 * bitcast<f32>(v970.z)) + (v925 * bitcast<f32>(v971.y))) + (v926 * bitcast<f32>(v972.x)));
										let v975 = (((v924 * bitcast<f32>(v970.w)) + (v925 * bitcast<f32>(v971.z))) + (v926 * bitcast<f32>(v972.y)));
										let v976 = (v953 - v950);
										let v977 = (v954 - v951);
										let v978 = (v955 - v952);
										let v979 = (v956 - v950);
										let v980 = (v957 - v951);
										let v981 = (v958 - v952);
										let v982 = ((v977 * v981) - (v978 * v980));
										let v983 = ((v978 * v979) - (v976 * v981));
										let v984 = ((v976 * v980) - (v977 * v979));
										let v985 = (v950 - v973);
										let v986 = (v951 - v974);
										let v987 = (v952 - v975);
										let v988 = (v953 - v973);
										let v989 = (v954 - v974);
										let v990 = (v955 - v975);
										let v991 = (v956 - v973);
										let v992 = (v957 - v974);
										let v993 = (v958 - v975);
										let v994 = max(((v984 * ((v988 * v992) - (v991 * v989))) + ((v982 * ((v989 * v993) - (v992 * v990))) + (v983 * ((v991 * v990) - (v988 * v993))))), 1e-30f);
										let v995 = max(((v984 * ((v991 * v986) - (v985 * v992))) + ((v982 * ((v992 * v987) - (v986 * v993))) + (v983 * ((v985 * v993) - (v991 * v987))))), 1e-30f);
										let v996 = max(((v984 * ((v985 * v989) - (v988 * v986))) + ((v982 * ((v986 * v990) - (v989 * v987))) + (v983 * ((v988 * v987) - (v985 * v990))))), 1e-30f);
										let v997 = (1f / (v996 + (v994 + v995)));
										let v998 = (v994 * v997);
										let v999 = (v995 * v997);
										let v1000 = (v996 * v997);
										let v1001 = colliders_[v892 + 2u];
										let v1002 = v1001.x + v930;
										let v1003 = pool_[v1002 * 4u];
										let v1004 = pool_[v1002 * 4u + 1u];
										let v1005 = pool_[v1002 * 4u + 2u];
										let v1006 = pool_[v1002 * 4u + 4u];
										let v1007 = pool_[v1002 * 4u + 5u];
										let v1008 = pool_[v1002 * 4u + 6u];
										let v1009 = pool_[v1002 * 4u + 8u];
										let v1010 = pool_[v1002 * 4u + 9u];
										let v1011 = pool_[v1002 * 4u + 10u];
										let v1012 = ((bitcast<f32>(v1009) * v1000) + ((bitcast<f32>(v1003) * v998) + (bitcast<f32>(v1006) * v999)));
										let v1013 = ((bitcast<f32>(v1010) * v1000) + ((bitcast<f32>(v1004) * v998) + (bitcast<f32>(v1007) * v999)));
										let v1014 = ((bitcast<f32>(v1011) * v1000) + ((bitcast<f32>(v1005) * v998) + (bitcast<f32>(v1008) * v999)));
										let v1015 = colliders_[v892 + 5u];
										let v1016 = colliders_[v892 + 6u];
										let v1017 = (((bitcast<f32>(v1015.x) * v1012) + (bitcast<f32>(v1015.w) * v1013)) + (v1014 * bitcast<f32>(v1016.z)));
										let v1018 = (((bitcast<f32>(v1015.y) * v1012) + (bitcast<f32>(v1016.x) * v1013)) + (v1014 * bitcast<f32>(v1016.w)));
										let v1019 = (((bitcast<f32>(v1015.z) * v1012) + (bitcast<f32>(v1016.y) * v1013)) + (v1014 * bitcast<f32>(v970.x)));
										v916 = (((v903 * v1017) + (v906 * v1018)) + (v910 * v1019));
										v917 = (((v901 * v1017) + (v905 * v1018)) + (v909 * v1019));
										v918 = (((v900 * v1017) + (v904 * v1018)) + (v908 * v1019));
									}
									let v1020 = colliders_[v892 + 18u];
									let v1021 = bitcast<f32>(v1020.w);
									let v1022 = colliders_[v892 + 19u];
									let v1023 = bitcast<f32>(v1022.x);
									let v1024 = bitcast<f32>(v1022.y);
									let v1025 = (((v913 * ((v875 - v175) - (v28 * v916))) + ((v911 * ((v877 - v173) - (v28 * v918))) + (v912 * ((v876 - v174) - (v28 * v917))))) + ((((v911 - v880) * (v173 - v1021)) + ((v912 - v881) * (v174 - v1023))) + ((v913 - v882) * (v175 - v1024))));
									let v1026 = colliders_[v892 + 21u];
									let v1027 = bitcast<f32>(v1026.w);
									let v1028 = colliders_[v892 + 22u];
									let v1029 = bitcast<f32>(v1028.x);
									let v1030 = bitcast<f32>(v1028.y);
									let v1031 = ((v831 - v883) - (v1025 - (((v911 * (v1027 - v1021)) + (v912 * (v1029 - v1023))) + (v913 * (v1030 - v1024)))));
									var v1032 = v872;
									var v1033 = v873;
									var v1034 = v874;
									var v1035 = v875;
									var v1036 = v876;
									var v1037 = v877;
									if (!(v1031 <= 0f)) {
										let v1038 = (v877 + (v911 * v1031));
										let v1039 = (v876 + (v912 * v1031));
										let v1040 = (v875 + (v913 * v1031));
										let v1041 = colliders_[v892 + 22u];
										let v1042 = colliders_[v892 + 23u];
										let v1043 = bitcast<f32>(v1042.y);
										let v1044 = bitcast<f32>(v1042.z);
										let v1045 = bitcast<f32>(v1042.w);
										let v1046 = (v1038 - v1027);
										let v1047 = (v1039 - v1029);
										let v1048 = (v1040 - v1030);
										let v1049 = (bitcast<f32>(v1041.z) + ((v1048 * v1044) - (v1047 * v1045)));
										let v1050 = (bitcast<f32>(v1041.w) + ((v1046 * v1045) - (v1048 * v1043)));
										let v1051 = (bitcast<f32>(v1042.x) + ((v1047 * v1043) - (v1046 * v1044)));
										var v1052 = 0f;
										var v1053 = 0f;
										var v1054 = 0f;
										if v915 {
											let v1055 = ((v903 * v1048) + ((v900 * v1046) + (v901 * v1047)));
											let v1056 = ((v906 * v1048) + ((v904 * v1046) + (v905 * v1047)));
											let v1057 = ((v910 * v1048) + ((v908 * v1046) + (v909 * v1047)));
											let v1058 = colliders_[v892 + 2u];
											let v1059 = bitcast<f32>(v1058.w);
											let v1060 = colliders_[v892];
											let v1061 = ((v884.w >> 12u) * 3u);
											let v1062 = v1060.z + v1061;
											let v1063 = pool_[v1062 * 4u];
											let v1064 = bitcast<f32>(v1063);
											let v1065 = pool_[v1062 * 4u + 1u];
											let v1066 = bitcast<f32>(v1065);
											let v1067 = pool_[v1062 * 4u + 2u];
											let v1068 = bitcast<f32>(v1067);
											let v1069 = pool_[v1062 * 4u + 4u];
											let v1070 = bitcast<f32>(v1069);
											let v1071 = pool_[v1062 * 4u + 5u];
											let v1072 = bitcast<f32>(v1071);
											let v1073 = pool_[v1062 * 4u + 6u];
											let v1074 = bitcast<f32>(v1073);
											let v1075 = pool_[v1062 * 4u + 8u];
											let v1076 = bitcast<f32>(v1075);
											let v1077 = pool_[v1062 * 4u + 9u];
											let v1078 = bitcast<f32>(v1077);
											let v1079 = pool_[v1062 * 4u + 10u];
											let v1080 = bitcast<f32>(v1079);
											var v1081 = v1064;
											var v1082 = v1066;
											var v1083 = v1068;
											var v1084 = v1070;
											var v1085 = v1072;
											var v1086 = v1074;
											var v1087 = v1076;
											var v1088 = v1078;
											var v1089 = v1080;
											if (!(v1059 == 0f)) {
												let v1090 = colliders_[v892 + 2u];
												let v1091 = v1090.x + v1061;
												let v1092 = pool_[v1091 * 4u];
												let v1093 = pool_[v1091 * 4u + 1u];
												let v1094 = pool_[v1091 * 4u + 2u];
												let v1095 = pool_[v1091 * 4u + 4u];
												let v1096 = pool_[v1091 * 4u + 5u];
												let v1097 = pool_[v1091 * 4u + 6u];
												let v1098 = pool_[v1091 * 4u + 8u];
												let v1099 = pool_[v1091 * 4u + 9u];
												let v1100 = pool_[v1091 * 4u + 10u];
												v1081 = (v1064 - (v1059 * bitcast<f32>(v1092)));
												v1082 = (v1066 - (v1059 * bitcast<f32>(v1093)));
												v1083 = (v1068 - (v1059 * bitcast<f32>(v1094)));
												v1084 = (v1070 - (v1059 * bitcast<f32>(v1095)));
												v1085 = (v1072 - (v1059 * bitcast<f32>(v1096)));
												v1086 = (v1074 - (v1059 * bitcast<f32>(v1097)));
												v1087 = (v1076 - (v1059 * bitcast<f32>(v1098)));
												v1088 = (v1078 - (v1059 * bitcast<f32>(v1099)));
												v1089 = (v1080 - (v1059 * bitcast<f32>(v1100)));
											}
											let v1101 = colliders_[v892 + 7u];
											let v1102 = colliders_[v892 + 8u];
											let v1103 = colliders_[v892 + 9u];
											let v1104 = (((v1055 * bitcast<f32>(v1101.y)) + (v1056 * bitcast<f32>(v1102.x))) + (v1057 * bitcast<f32>(v1102.w)));
											let v1105 = (((v1055 * bitcast<f32>(v1101.z)) + (v1056 * bitcast<f32>(v1102.y))) + (v1057 * bitcast<f32>(v1103.x)));
											let v1106 = (((v1055 * bitcast<f32>(v1101.w)) + (v1056 * bitcast<f32>(v1102.z))) + (v1057 * bitcast<f32>(v1103.y)));
											let v1107 = (v1084 - v1081);
											let v1108 = (v1085 - v1082);
											let v1109 = (v1086 - v1083);
											let v1110 = (v1087 - v1081);
											let v1111 = (v1088 - v1082);
											let v1112 = (v1089 - v1083);
											let v1113 = ((v1108 * v1112) - (v1109 * v1111));
											let v1114 = ((v1109 * v1110) - (v1107 * v1112));
											let v1115 = ((v1107 * v1111) - (v1108 * v1110));
											let v1116 = (v1081 - v1104);
											let v1117 = (v1082 - v1105);
											let v1118 = (v1083 - v1106);
											let v1119 = (v1084 - v1104);
											let v1120 = (v1085 - v1105);
											let v1121 = (v1086 - v1106);
											let v1122 = (v1087 - v1104);
											let v1123 = (v1088 - v1105);
											let v1124 = (v1089 - v1106);
											let v1125 = max(((v1115 * ((v1119 * v1123) - (v1122 * v1120))) + ((v1113 * ((v1120 * v1124) - (v1123 * v1121))) + (v1114 * ((v1122 * v1121) - (v1119 * v1124))))), 1e-30f);
											let v1126 = max(((v1115 * ((v1122 * v1117) - (v1116 * v1123))) + ((v1113 * ((v1123 * v1118) - (v1117 * v1124))) + (v1114 * ((v1116 * v1124) - (v1122 * v1118))))), 1e-30f);
											let v1127 = max(((v1115 * ((v1116 * v1120) - (v1119 * v1117))) + ((v1113 * ((v1117 * v1121) - (v1120 * v1118))) + (v1114 * ((v1119 * v1118) - (v1116 * v1121))))), 1e-30f);
											let v1128 = (1f / (v1127 + (v1125 + v1126)));
											let v1129 = (v1125 * v1128);
											let v1130 = (v1126 * v1128);
											let v1131 = (v1127 * v1128);
											let v1132 = colliders_[v892 + 2u];
											let v1133 = v1132.x + v1061;
											let v1134 = pool_[v1133 * 4u];
											let v1135 = pool_[v1133 * 4u + 1u];
											let v1136 = pool_[v1133 * 4u + 2u];
											let v1137 = pool_[v1133 * 4u + 4u];
											let v1138 = pool_[v1133 * 4u + 5u];
											let v1139 = pool_[v1133 * 4u + 6u];
											let v1140 = pool_[v1133 * 4u + 8u];
											let v1141 = pool_[v1133 * 4u + 9u];
											let v1142 = pool_[v1133 * 4u + 10u];
											let v1143 = ((bitcast<f32>(v1140) * v1131) + ((bitcast<f32>(v1134) * v1129) + (bitcast<f32>(v1137) * v1130)));
											let v1144 = ((bitcast<f32>(v1141) * v1131) + ((bitcast<f32>(v1135) * v1129) + (bitcast<f32>(v1138) * v1130)));
											let v1145 = ((bitcast<f32>(v1142) * v1131) + ((bitcast<f32>(v1136) * v1129) + (bitcast<f32>(v1139) * v1130)));
											let v1146 = colliders_[v892 + 5u];
											let v1147 = colliders_[v892 + 6u];
											let v1148 = (((bitcast<f32>(v1146.x) * v1143) + (bitcast<f32>(v1146.w) * v1144)) + (v1145 * bitcast<f32>(v1147.z)));
											let v1149 = (((bitcast<f32>(v1146.y) * v1143) + (bitcast<f32>(v1147.x) * v1144)) + (v1145 * bitcast<f32>(v1147.w)));
											let v1150 = (((bitcast<f32>(v1146.z) * v1143) + (bitcast<f32>(v1147.y) * v1144)) + (v1145 * bitcast<f32>(v1101.x)));
											v1052 = (((v903 * v1148) + (v906 * v1149)) + (v910 * v1150));
											v1053 = (((v901 * v1148) + (v905 * v1149)) + (v909 * v1150));
											v1054 = (((v900 * v1148) + (v904 * v1149)) + (v908 * v1150));
										}
										let v1151 = (v874 - (v1049 + v1054));
										let v1152 = (v873 - (v1050 + v1053));
										let v1153 = (v872 - (v1051 + v1052));
										let v1154 = (((v911 * v1151) + (v912 * v1152)) + (v913 * v1153));
										var v1155 = 0f;
										var v1156 = 0f;
										var v1157 = 0f;
										var v1158 = v872;
										var v1159 = v873;
										var v1160 = v874;
										if (!(v1154 >= 0f)) {
											let v1161 = colliders_[v892 + 24u];
											let v1162 = ((max(bitcast<f32>(v1161.y), 0f) + 1f) * (-v1154));
											let v1163 = (v1151 - (v911 * v1154));
											let v1164 = (v1152 - (v912 * v1154));
											let v1165 = (v1153 - (v913 * v1154));
											let v1166 = (max(bitcast<f32>(v1161.x), 0f) * v1162);
											let v1167 = ((v1165 * v1165) + ((v1163 * v1163) + (v1164 * v1164)));
											var v1168 = v1163;
											var v1169 = v1164;
											var v1170 = v1165;
											if (v1167 > (v1166 * v1166)) {
												let v1171 = (v1166 * inverseSqrt(v1167));
												v1168 = (v1163 * v1171);
												v1169 = (v1164 * v1171);
												v1170 = (v1165 * v1171);
											}
											let v1172 = ((v911 * v1162) - v1168);
											let v1173 = ((v912 * v1162) - v1169);
											let v1174 = ((v913 * v1162) - v1170);
											let v1175 = (v874 + v1172);
											let v1176 = (v873 + v1173);
											let v1177 = (v872 + v1174);
											let v1178 = (v829 * v1172);
											let v1179 = (v829 * v1173);
											let v1180 = (v829 * v1174);
											let v1181 = colliders_[v892 + 24u];
											let v1182 = bitcast<f32>(v1181.z);
											if (!(v1182 == 0f)) {
												if (!((((v1178 * v1178) + (v1179 * v1179)) + (v1180 * v1180)) == 0f)) {
													let v1183 = (1f / v1182);
													let v1184 = (v1183 * ((v1048 * v1179) - (v1047 * v1180)));
													let v1185 = (v1183 * ((v1046 * v1180) - (v1048 * v1178)));
													let v1186 = (v1183 * ((v1047 * v1178) - (v1046 * v1179)));
													let v1187 = v29 * 2u + v891 * 31u;
													let v1188 = wide_from_float(min(max((v1178 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1189 = u32(atomicAdd(&impulse_sums_[v1187 * 2u], u32(v1188.x)));
													let v1190 = (u32((v1189 > (v1188.x ^ 4294967295u))) + vec2u(v1188.y >> 0u, 0u).x);
													if (v1190 != 0u) {
														atomicAdd(&impulse_sums_[v1187 * 2u + 1u], u32(v1190));
													}
													let v1191 = wide_from_float(min(max((v1179 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1192 = u32(atomicAdd(&impulse_sums_[v1187 * 2u + 2u], u32(v1191.x)));
													let v1193 = (u32((v1192 > (v1191.x ^ 4294967295u))) + vec2u(v1191.y >> 0u, 0u).x);
													if (v1193 != 0u) {
														atomicAdd(&impulse_sums_[v1187 * 2u + 3u], u32(v1193));
													}
													let v1194 = wide_from_float(min(max((v1180 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1195 = u32(atomicAdd(&impulse_sums_[v1187 * 2u + 4u], u32(v1194.x)));
													let v1196 = (u32((v1195 > (v1194.x ^ 4294967295u))) + vec2u(v1194.y >> 0u, 0u).x);
													if (v1196 != 0u) {
														atomicAdd(&impulse_sums_[v1187 * 2u + 5u], u32(v1196));
													}
													let v1197 = wide_from_float(min(max((v1184 * 16777216f), (-1e+15f)), 1e+15f));
													let v1198 = u32(atomicAdd(&impulse_sums_[v1187 * 2u + 6u], u32(v1197.x)));
													let v1199 = (u32((v1198 > (v1197.x ^ 4294967295u))) + vec2u(v1197.y >> 0u, 0u).x);
													if (v1199 != 0u) {
														atomicAdd(&impulse_sums_[v1187 * 2u + 7u], u32(v1199));
													}
													let v1200 = wide_from_float(min(max((v1185 * 16777216f), (-1e+15f)), 1e+15f));
													let v1201 = u32(atomicAdd(&impulse_sums_[v1187 * 2u + 8u], u32(v1200.x)));
													let v1202 = (u32((v1201 > (v1200.x ^ 4294967295u))) + vec2u(v1200.y >> 0u, 0u).x);
													if (v1202 != 0u) {
														atomicAdd(&impulse_sums_[v1187 * 2u + 9u], u32(v1202));
													}
													let v1203 = wide_from_float(min(max((v1186 * 16777216f), (-1e+15f)), 1e+15f));
													let v1204 = u32(atomicAdd(&impulse_sums_[v1187 * 2u + 10u], u32(v1203.x)));
													let v1205 = (u32((v1204 > (v1203.x ^ 4294967295u))) + vec2u(v1203.y >> 0u, 0u).x);
													if (v1205 != 0u) {
														atomicAdd(&impulse_sums_[v1187 * 2u + 11u], u32(v1205));
													}
												}
											}
											v1155 = v1170;
											v1156 = v1169;
											v1157 = v1168;
											v1158 = v1177;
											v1159 = v1176;
											v1160 = v1175;
										}
										v1032 = v1158;
										v1033 = v1159;
										v1034 = v1160;
										v1035 = (v1040 - (v28 * v1155));
										v1036 = (v1039 - (v28 * v1156));
										v1037 = (v1038 - (v28 * v1157));
									}
									v885 = v1032;
									v886 = v1033;
									v887 = v1034;
									v888 = v1035;
									v889 = v1036;
									v890 = v1037;
								}
								let v1206 = (v871 + 1u);
								if (v1206 == v161) {
									v865 = v885;
									v866 = v886;
									v867 = v887;
									v868 = v888;
									v869 = v889;
									v870 = v890;
									break;
								}
								else {
									v858 = v1206;
									v859 = v885;
									v860 = v886;
									v861 = v887;
									v862 = v888;
									v863 = v889;
									v864 = v890;
									continue;
								}
							}
							let v1207 = (v851 + 1u);
							if (v1207 == v830) {
								v845 = v865;
								v846 = v866;
								v847 = v867;
								v848 = v868;
								v849 = v869;
								v850 = v870;
								break;
							}
							else {
								v838 = v1207;
								v839 = v865;
								v840 = v866;
								v841 = v867;
								v842 = v868;
								v843 = v869;
								v844 = v870;
								continue;
							}
						}
						v832 = v850;
						v833 = v849;
						v834 = v848;
						v835 = v847;
						v836 = v846;
						v837 = v845;
					}
					let v1208 = select(v104, v831, v812);
					var v1209 = v837;
					var v1210 = v836;
					var v1211 = v835;
					var v1212 = v834;
					var v1213 = v833;
					var v1214 = v832;
					if v38 {
						var v1215 = v55;
						var v1216 = v54;
						var v1217 = v53;
						var v1218 = v62;
						var v1219 = v63;
						var v1220 = v64;
						var v1221 = v71;
						var v1222 = v72;
						var v1223 = v73;
						if v105 {
							v1215 = v144;
							v1216 = v143;
							v1217 = v142;
							v1218 = v145;
							v1219 = v146;
							v1220 = v147;
							v1221 = v148;
							v1222 = v149;
							v1223 = v150;
						}
						let v1224 = (v832 - v108);
						let v1225 = (v833 - v109);
						let v1226 = (v834 - v110);
						let v1227 = ((v1226 * v1215) + ((v1225 * v1216) + (v1224 * v1217)));
						let v1228 = (((v1224 * v1218) + (v1225 * v1219)) + (v1226 * v1220));
						let v1229 = (((v1224 * v1221) + (v1225 * v1222)) + (v1226 * v1223));
						let v1230 = max((v89 - v1208), 0f);
						let v1231 = max((v90 - v1208), 0f);
						let v1232 = max((v91 - v1208), 0f);
						let v1233 = min(max(v1227, (-v1230)), v1230);
						let v1234 = min(max(v1228, (-v1231)), v1231);
						let v1235 = min(max(v1229, (-v1232)), v1232);
						let v1236 = (v1233 == v1227);
						let v1237 = (v1234 == v1228);
						let v1238 = (v1235 == v1229);
						var v1239 = v837;
						var v1240 = v836;
						var v1241 = v835;
						var v1242 = v834;
						var v1243 = v833;
						var v1244 = v832;
						if (!((v1236 & v1237) & v1238)) {
							let v1245 = (((v1217 * v1233) + (v1218 * v1234)) + (v1221 * v1235));
							let v1246 = (((v1216 * v1233) + (v1219 * v1234)) + (v1222 * v1235));
							let v1247 = (((v1215 * v1233) + (v1220 * v1234)) + (v1223 * v1235));
							let v1248 = (v83 + ((v42 * v1247) - (v43 * v1246)));
							let v1249 = (v84 + ((v43 * v1245) - (v41 * v1247)));
							let v1250 = (v85 + ((v41 * v1246) - (v42 * v1245)));
							let v1251 = (v835 - v1248);
							let v1252 = (v836 - v1249);
							let v1253 = (v837 - v1250);
							let v1254 = (select((-0f), 1f, v1236) * ((v1215 * v1253) + ((v1217 * v1251) + (v1216 * v1252))));
							let v1255 = (select((-0f), 1f, v1237) * ((v1220 * v1253) + ((v1218 * v1251) + (v1219 * v1252))));
							let v1256 = (select((-0f), 1f, v1238) * ((v1223 * v1253) + ((v1221 * v1251) + (v1222 * v1252))));
							v1239 = (v1250 + ((v1223 * v1256) + ((v1215 * v1254) + (v1220 * v1255))));
							v1240 = (v1249 + ((v1222 * v1256) + ((v1216 * v1254) + (v1219 * v1255))));
							v1241 = (v1248 + ((v1221 * v1256) + ((v1217 * v1254) + (v1218 * v1255))));
							v1242 = (v110 + v1247);
							v1243 = (v109 + v1246);
							v1244 = (v108 + v1245);
						}
						v1209 = v1239;
						v1210 = v1240;
						v1211 = v1241;
						v1212 = v1242;
						v1213 = v1243;
						v1214 = v1244;
					}
					let v1257 = bitcast<f32>(materials_[v170 + 1u].x);
					let v1258 = (v1214 - v173);
					let v1259 = (v1213 - v174);
					let v1260 = (v1212 - v175);
					var v1261 = v1209;
					var v1262 = v1210;
					var v1263 = v1211;
					var v1264 = v1212;
					var v1265 = v1213;
					var v1266 = v1214;
					if (sqrt((((v1258 * v1258) + (v1259 * v1259)) + (v1260 * v1260))) > (v162 - v111)) {
						let v1267 = (v23 * select(0.1f, 0.25f, v812));
						let v1268 = (v1267 * v1267);
						let v1269 = (v1267 * 2f);
						let v1270 = (v1267 * 0.99f);
						var v1271 = 0u;
						var v1272 = v1209;
						var v1273 = v1210;
						var v1274 = v1211;
						var v1275 = v1212;
						var v1276 = v1213;
						var v1277 = v1214;
						var v1278 = 4294967295u;
						var v1279 = u32();
						var v1280 = f32();
						var v1281 = f32();
						var v1282 = f32();
						var v1283 = f32();
						var v1284 = f32();
						var v1285 = f32();
						var v1286 = u32();
						loop {
							let v1287 = v1271;
							let v1288 = v1272;
							let v1289 = v1273;
							let v1290 = v1274;
							let v1291 = v1275;
							let v1292 = v1276;
							let v1293 = v1277;
							let v1294 = v1278;
							let v1295 = min(v173, v1293);
							let v1296 = min(v174, v1292);
							let v1297 = min(v175, v1291);
							let v1298 = max(v173, v1293);
							let v1299 = max(v174, v1292);
							let v1300 = max(v175, v1291);
							var v1301 = 4294967295u;
							var v1302 = 0f;
							var v1303 = 0f;
							var v1304 = 0f;
							var v1305 = v1293;
							var v1306 = v1292;
							var v1307 = v1291;
							var v1308 = 3145725u;
							if v112 {
								let v1309 = max(max((v113 - v1298), ((v1295 - v116) + 0f)), 0f);
								let v1310 = max(max((v114 - v1299), ((v1296 - v117) + 0f)), 0f);
								let v1311 = max(max((v115 - v1300), ((v1297 - v118) + 0f)), 0f);
								var v1312 = 3145725u;
								var v1313 = v1291;
								var v1314 = v1292;
								var v1315 = v1293;
								var v1316 = 0f;
								var v1317 = 0f;
								var v1318 = 0f;
								var v1319 = 4294967295u;
								if (!(((v1311 * v1311) + ((v1310 * v1310) + (v1309 * v1309))) >= v1268)) {
									let v1320 = collider_bvh_[v119];
									let v1321 = collider_bvh_[v119 + 1u];
									let v1322 = max(max((bitcast<f32>(v1320.x) - v1298), ((v1295 - bitcast<f32>(v1321.x)) + 0f)), 0f);
									let v1323 = max(max((bitcast<f32>(v1320.y) - v1299), ((v1296 - bitcast<f32>(v1321.y)) + 0f)), 0f);
									let v1324 = max(max((bitcast<f32>(v1320.z) - v1300), ((v1297 - bitcast<f32>(v1321.z)) + 0f)), 0f);
									let v1325 = (v1294 != 4294967295u);
									let v1326 = v25 + v1294 * 27u;
									let v1327 = (v1287 != 3u);
									var v1328 = 4294967295u;
									var v1329 = 1f;
									var v1330 = 0f;
									var v1331 = 0f;
									var v1332 = 0f;
									var v1333 = v1293;
									var v1334 = v1292;
									var v1335 = v1291;
									var v1336 = 0u;
									var v1337 = (((v1322 * v1322) + (v1323 * v1323)) + (v1324 * v1324));
									var v1338 = (v1321.w | (v1320.w << 3u));
									var v1339 = 0u;
									var v1340 = u32();
									var v1341 = f32();
									var v1342 = f32();
									var v1343 = f32();
									var v1344 = f32();
									var v1345 = f32();
									var v1346 = f32();
									var v1347 = u32();
									loop {
										let v1348 = v1328;
										let v1349 = v1329;
										let v1350 = v1330;
										let v1351 = v1331;
										let v1352 = v1332;
										let v1353 = v1333;
										let v1354 = v1334;
										let v1355 = v1335;
										let v1356 = v1336;
										let v1357 = v1337;
										let v1358 = v1338;
										let v1359 = v1339;
										let v1360 = (v1357 < v1268);
										let v1361 = (v1358 & 7u);
										var v1362 = v1358;
										var v1363 = v1359;
										var v1364 = v1360;
										var v1365 = v1361;
										if (v1360 & (v1361 == 0u)) {
											var v1366 = v1359;
											var v1367 = v1358;
											var v1368 = u32();
											var v1369 = bool();
											var v1370 = u32();
											var v1371 = u32();
											loop {
												let v1372 = v1366;
												let v1373 = v1367;
												let v1374 = v119 + (v1373 >> 3u) * 2u;
												let v1375 = collider_bvh_[v1374];
												let v1376 = collider_bvh_[v1374 + 1u];
												let v1377 = (v1376.w | (v1375.w << 3u));
												let v1378 = max(max((bitcast<f32>(v1375.x) - v1298), ((v1295 - bitcast<f32>(v1376.x)) + 0f)), 0f);
												let v1379 = max(max((bitcast<f32>(v1375.y) - v1299), ((v1296 - bitcast<f32>(v1376.y)) + 0f)), 0f);
												let v1380 = max(max((bitcast<f32>(v1375.z) - v1300), ((v1297 - bitcast<f32>(v1376.z)) + 0f)), 0f);
												let v1381 = (((v1378 * v1378) + (v1379 * v1379)) + (v1380 * v1380));
												let v1382 = collider_bvh_[v1374 + 2u];
												let v1383 = collider_bvh_[v1374 + 3u];
												let v1384 = (v1383.w | (v1382.w << 3u));
												let v1385 = max(max((bitcast<f32>(v1382.x) - v1298), ((v1295 - bitcast<f32>(v1383.x)) + 0f)), 0f);
												let v1386 = max(max((bitcast<f32>(v1382.y) - v1299), ((v1296 - bitcast<f32>(v1383.y)) + 0f)), 0f);
												let v1387 = max(max((bitcast<f32>(v1382.z) - v1300), ((v1297 - bitcast<f32>(v1383.z)) + 0f)), 0f);
												let v1388 = (((v1385 * v1385) + (v1386 * v1386)) + (v1387 * v1387));
												let v1389 = (v1381 <= v1388);
												let v1390 = select(v1381, v1388, v1389);
												let v1391 = select(v1384, v1377, v1389);
												let v1392 = select(v1388, v1381, v1389);
												var v1393 = v1372;
												if (v1390 < v1268) {
													stack[v1372 * 2u + 64u] = select(v1377, v1384, v1389);
													stack[v1372 * 2u + 65u] = bitcast<u32>(v1390);
													v1393 = (v1372 + 1u);
												}
												let v1394 = (v1392 < v1268);
												let v1395 = (v1391 & 7u);
												if (!(v1394 & (v1395 == 0u))) {
													v1368 = v1393;
													v1369 = v1394;
													v1370 = v1395;
													v1371 = v1391;
													break;
												}
												else {
													v1366 = v1393;
													v1367 = v1391;
													continue;
												}
											}
											v1362 = v1371;
											v1363 = v1368;
											v1364 = v1369;
											v1365 = v1370;
										}
										var v1396 = v1356;
										var v1397 = v1355;
										var v1398 = v1354;
										var v1399 = v1353;
										var v1400 = v1352;
										var v1401 = v1351;
										var v1402 = v1350;
										var v1403 = v1349;
										var v1404 = v1348;
										if (v1364 & (v1365 != 0u)) {
											let v1405 = (v1362 >> 3u);
											var v1406 = 0u;
											var v1407 = v1356;
											var v1408 = v1355;
											var v1409 = v1354;
											var v1410 = v1353;
											var v1411 = v1352;
											var v1412 = v1351;
											var v1413 = v1350;
											var v1414 = v1349;
											var v1415 = v1348;
											var v1416 = u32();
											var v1417 = f32();
											var v1418 = f32();
											var v1419 = f32();
											var v1420 = f32();
											var v1421 = f32();
											var v1422 = f32();
											var v1423 = f32();
											var v1424 = u32();
											loop {
												let v1425 = v1406;
												let v1426 = v1407;
												let v1427 = v1408;
												let v1428 = v1409;
												let v1429 = v1410;
												let v1430 = v1411;
												let v1431 = v1412;
												let v1432 = v1413;
												let v1433 = v1414;
												let v1434 = v1415;
												let v1435 = (v1425 + v1405);
												var v1436 = true;
												if v1325 {
													var v1437 = false;
													if (v1435 != v1294) {
														let v1438 = v25 + v1435 * 27u;
														let v1439 = colliders_[v1438 + 22u];
														let v1440 = bitcast<f32>(v1439.z);
														let v1441 = bitcast<f32>(v1439.w);
														let v1442 = colliders_[v1438 + 23u];
														let v1443 = bitcast<f32>(v1442.x);
														let v1444 = bitcast<f32>(v1442.y);
														let v1445 = bitcast<f32>(v1442.z);
														let v1446 = bitcast<f32>(v1442.w);
														let v1447 = colliders_[v1438 + 2u];
														let v1448 = colliders_[v1438 + 24u];
														let v1449 = ((v1448.w == 4294967295u) & ((bitcast<f32>(v1447.z) + ((((v1440 * v1440) + (v1441 * v1441)) + (v1443 * v1443)) + (((v1444 * v1444) + (v1445 * v1445)) + (v1446 * v1446)))) == 0f));
														var v1450 = 3e+38f;
														if (!v1449) {
															let v1451 = colliders_[v1438 + 26u];
															let v1452 = bitcast<f32>(v1451.y);
															let v1453 = bitcast<f32>(v1451.z);
															let v1454 = bitcast<f32>(v1451.w);
															let v1455 = (((v1452 * v1452) + (v1453 * v1453)) + (v1454 * v1454));
															v1450 = select(1.5e+38f, sqrt(v1455), (v1455 > 0f));
														}
														let v1456 = colliders_[v1326 + 22u];
														let v1457 = bitcast<f32>(v1456.z);
														let v1458 = bitcast<f32>(v1456.w);
														let v1459 = colliders_[v1326 + 23u];
														let v1460 = bitcast<f32>(v1459.x);
														let v1461 = bitcast<f32>(v1459.y);
														let v1462 = bitcast<f32>(v1459.z);
														let v1463 = bitcast<f32>(v1459.w);
														let v1464 = colliders_[v1326 + 2u];
														let v1465 = colliders_[v1326 + 24u];
														let v1466 = ((v1465.w == 4294967295u) & ((bitcast<f32>(v1464.z) + ((((v1457 * v1457) + (v1458 * v1458)) + (v1460 * v1460)) + (((v1461 * v1461) + (v1462 * v1462)) + (v1463 * v1463)))) == 0f));
														var v1467 = 3e+38f;
														if (!v1466) {
															let v1468 = colliders_[v1326 + 26u];
															let v1469 = bitcast<f32>(v1468.y);
															let v1470 = bitcast<f32>(v1468.z);
															let v1471 = bitcast<f32>(v1468.w);
															let v1472 = (((v1469 * v1469) + (v1470 * v1470)) + (v1471 * v1471));
															v1467 = select(1.5e+38f, sqrt(v1472), (v1472 > 0f));
														}
														v1437 = (!(v1450 < v1467));
													}
													v1436 = v1437;
												}
												var v1473 = v1434;
												var v1474 = v1433;
												var v1475 = v1432;
												var v1476 = v1431;
												var v1477 = v1430;
												var v1478 = v1429;
												var v1479 = v1428;
												var v1480 = v1427;
												var v1481 = v1426;
												if v1436 {
													let v1482 = v25 + v1435 * 27u;
													var v1483 = v1482 + 25u;
													var v1484 = 1u;
													var v1485 = false;
													var v1486 = false;
													var v1487 = false;
													var v1488 = true;
													if v120 {
														let v1489 = colliders_[v1482 + 25u];
														var v1490 = false;
														var v1491 = false;
														var v1492 = true;
														if (!(bitcast<f32>(v1489.y) > 0f)) {
															v1490 = true;
															v1491 = v813;
															v1492 = false;
														}
														v1483 = v170 + 4u;
														v1484 = 2u;
														v1485 = v1490;
														v1486 = v1491;
														v1487 = v1492;
														v1488 = false;
													}
													var v1493 = v1487;
													if v1488 {
														v1493 = true;
													}
													var v1494 = bool();
													var v1495 = false;
													var v1496 = v1486;
													if v1493 {
														let v1497 = colliders_[v1483];
														let v1498 = (select(v1497.x, materials_[v1483].x, v1484 == 2u) == 0u);
														v1494 = v1498;
														v1495 = true;
														v1496 = (!(v812 | v1498));
													}
													var v1499 = v1494;
													var v1500 = v1485;
													var v1501 = v1495;
													if v1496 {
														let v1502 = colliders_[v1482 + 18u];
														let v1503 = colliders_[v1482 + 19u];
														let v1504 = (v173 - bitcast<f32>(v1502.w));
														let v1505 = (v174 - bitcast<f32>(v1503.x));
														let v1506 = (v175 - bitcast<f32>(v1503.y));
														let v1507 = colliders_[v1482 + 16u];
														let v1508 = colliders_[v1482 + 17u];
														let v1509 = (((v1504 * bitcast<f32>(v1507.z)) + (v1505 * bitcast<f32>(v1507.w))) + (v1506 * bitcast<f32>(v1508.x)));
														let v1510 = (((v1504 * bitcast<f32>(v1508.y)) + (v1505 * bitcast<f32>(v1508.z))) + (v1506 * bitcast<f32>(v1508.w)));
														let v1511 = (((v1504 * bitcast<f32>(v1502.x)) + (v1505 * bitcast<f32>(v1502.y))) + (v1506 * bitcast<f32>(v1502.z)));
														let v1512 = colliders_[v1482 + 21u];
														let v1513 = bitcast<f32>(v1512.w);
														let v1514 = colliders_[v1482 + 22u];
														let v1515 = bitcast<f32>(v1514.x);
														let v1516 = bitcast<f32>(v1514.y);
														let v1517 = bitcast<f32>(v1503.z);
														let v1518 = bitcast<f32>(v1503.w);
														let v1519 = colliders_[v1482 + 20u];
														let v1520 = bitcast<f32>(v1519.x);
														let v1521 = bitcast<f32>(v1519.y);
														let v1522 = bitcast<f32>(v1519.z);
														let v1523 = bitcast<f32>(v1519.w);
														let v1524 = bitcast<f32>(v1512.x);
														let v1525 = bitcast<f32>(v1512.y);
														let v1526 = bitcast<f32>(v1512.z);
														let v1527 = (v1513 + (((v1509 * v1517) + (v1510 * v1521)) + (v1511 * v1524)));
														let v1528 = (v1515 + (((v1509 * v1518) + (v1510 * v1522)) + (v1511 * v1525)));
														let v1529 = (v1516 + (((v1509 * v1520) + (v1510 * v1523)) + (v1511 * v1526)));
														let v1530 = colliders_[v1482 + 4u];
														var v1531 = bool();
														var v1532 = false;
														var v1533 = true;
														if (v1530.x != 5u) {
															let v1534 = (v1527 - v1513);
															let v1535 = (v1528 - v1515);
															let v1536 = (v1529 - v1516);
															let v1537 = (((v1517 * v1534) + (v1518 * v1535)) + (v1520 * v1536));
															let v1538 = (((v1521 * v1534) + (v1522 * v1535)) + (v1523 * v1536));
															let v1539 = (((v1524 * v1534) + (v1525 * v1535)) + (v1526 * v1536));
															let v1540 = colliders_[v1482 + 4u];
															let v1541 = bitcast<f32>(v1540.y);
															let v1542 = bitcast<f32>(v1540.z);
															let v1543 = bitcast<f32>(v1540.w);
															var v1544 = f32();
															var v1545 = false;
															var v1546 = true;
															if (i32(v1530.x) >= i32(2u)) {
																var v1547 = f32();
																var v1548 = false;
																var v1549 = true;
																if (i32(v1530.x) >= i32(3u)) {
																	var v1550 = f32();
																	var v1551 = true;
																	if (v1530.x == 3u) {
																		let v1552 = (v1538 - min(max(v1538, (v1541 - v1542)), (v1542 - v1541)));
																		v1550 = (sqrt(((v1539 * v1539) + ((v1537 * v1537) + (v1552 * v1552)))) - v1541);
																		v1551 = false;
																	}
																	v1547 = v1550;
																	v1548 = v1551;
																	v1549 = false;
																}
																var v1553 = v1547;
																if v1549 {
																	let v1554 = (abs(sqrt(((v1537 * v1537) + (v1539 * v1539)))) - v1541);
																	let v1555 = (abs(v1538) - v1542);
																	let v1556 = max(v1554, 0f);
																	let v1557 = max(v1555, 0f);
																	let v1558 = sqrt(((v1556 * v1556) + (v1557 * v1557)));
																	var v1559 = v1558;
																	if (!(v1558 > 1e-12f)) {
																		v1559 = select(v1555, select((-1e+30f), v1554, (v1554 >= (-1e+30f))), ((!(v1555 >= v1554)) | (!(v1555 >= (-1e+30f)))));
																	}
																	v1553 = v1559;
																}
																v1544 = v1553;
																v1545 = v1548;
																v1546 = false;
															}
															var v1560 = v1544;
															var v1561 = false;
															var v1562 = v1545;
															if v1546 {
																var v1563 = f32();
																var v1564 = true;
																if (i32(v1530.x) >= i32(1u)) {
																	let v1565 = (abs(v1537) - v1541);
																	let v1566 = (abs(v1538) - v1542);
																	let v1567 = (abs(v1539) - v1543);
																	let v1568 = max(v1565, 0f);
																	let v1569 = max(v1566, 0f);
																	let v1570 = max(v1567, 0f);
																	let v1571 = sqrt((((v1568 * v1568) + (v1569 * v1569)) + (v1570 * v1570)));
																	var v1572 = v1571;
																	if (!(v1571 > 1e-12f)) {
																		v1572 = select(v1566, select(v1567, v1565, (v1565 >= v1567)), select((!(v1566 >= v1567)), true, (!(v1566 >= v1565))));
																	}
																	v1563 = v1572;
																	v1564 = false;
																}
																var v1573 = false;
																var v1574 = v1545;
																if v1564 {
																	v1573 = true;
																	v1574 = (v1530.x != 0u);
																}
																v1560 = v1563;
																v1561 = v1573;
																v1562 = v1574;
															}
															var v1575 = v1560;
															var v1576 = v1561;
															if v1562 {
																v1575 = (((v1537 * v1541) + (v1538 * v1542)) + (v1539 * v1543));
																v1576 = false;
															}
															var v1577 = v1575;
															if v1576 {
																v1577 = (sqrt(((v1539 * v1539) + ((v1537 * v1537) + (v1538 * v1538)))) - v1541);
															}
															v1531 = (v1577 <= 0f);
															v1532 = true;
															v1533 = false;
														}
														var v1578 = v1531;
														var v1579 = false;
														var v1580 = v1532;
														if v1533 {
															let v1581 = colliders_[v1482 + 10u];
															let v1582 = (v1581.y == 0u);
															var v1583 = false;
															var v1584 = (!v1582);
															if v1582 {
																let v1585 = colliders_[v1482 + 15u];
																v1583 = true;
																v1584 = (v1585.w == 1u);
															}
															var v1586 = bool();
															var v1587 = v1583;
															var v1588 = v1532;
															if v1584 {
																var v1589 = v1435;
																var v1590 = 0f;
																var v1591 = f32();
																loop {
																	let v1592 = v1589;
																	let v1593 = v1590;
																	let v1594 = v25 + v1592 * 27u;
																	let v1595 = colliders_[v1594 + 21u];
																	let v1596 = colliders_[v1594 + 22u];
																	let v1597 = (v1527 - bitcast<f32>(v1595.w));
																	let v1598 = (v1528 - bitcast<f32>(v1596.x));
																	let v1599 = (v1529 - bitcast<f32>(v1596.y));
																	let v1600 = colliders_[v1594 + 19u];
																	let v1601 = bitcast<f32>(v1600.z);
																	let v1602 = bitcast<f32>(v1600.w);
																	let v1603 = colliders_[v1594 + 20u];
																	let v1604 = bitcast<f32>(v1603.x);
																	let v1605 = (((v1597 * v1601) + (v1598 * v1602)) + (v1599 * v1604));
																	let v1606 = bitcast<f32>(v1603.y);
																	let v1607 = bitcast<f32>(v1603.z);
																	let v1608 = bitcast<f32>(v1603.w);
																	let v1609 = (((v1597 * v1606) + (v1598 * v1607)) + (v1599 * v1608));
																	let v1610 = bitcast<f32>(v1595.x);
																	let v1611 = bitcast<f32>(v1595.y);
																	let v1612 = bitcast<f32>(v1595.z);
																	let v1613 = (((v1597 * v1610) + (v1598 * v1611)) + (v1599 * v1612));
																	let v1614 = colliders_[v1594 + 7u];
																	let v1615 = bitcast<f32>(v1614.y);
																	let v1616 = bitcast<f32>(v1614.z);
																	let v1617 = bitcast<f32>(v1614.w);
																	let v1618 = colliders_[v1594 + 8u];
																	let v1619 = bitcast<f32>(v1618.x);
																	let v1620 = bitcast<f32>(v1618.y);
																	let v1621 = bitcast<f32>(v1618.z);
																	let v1622 = bitcast<f32>(v1618.w);
																	let v1623 = colliders_[v1594 + 9u];
																	let v1624 = bitcast<f32>(v1623.x);
																	let v1625 = bitcast<f32>(v1623.y);
																	let v1626 = (((v1605 * v1615) + (v1609 * v1619)) + (v1613 * v1622));
																	let v1627 = (((v1605 * v1616) + (v1609 * v1620)) + (v1613 * v1624));
																	let v1628 = (((v1605 * v1617) + (v1609 * v1621)) + (v1613 * v1625));
																	let v1629 = (((v1601 * 0.1373f) + v1602) + (v1604 * 0.2718f));
																	let v1630 = (((v1606 * 0.1373f) + v1607) + (v1608 * 0.2718f));
																	let v1631 = (((v1610 * 0.1373f) + v1611) + (v1612 * 0.2718f));
																	let v1632 = (((v1629 * v1615) + (v1630 * v1619)) + (v1631 * v1622));
																	let v1633 = (((v1629 * v1616) + (v1630 * v1620)) + (v1631 * v1624));
																	let v1634 = (((v1629 * v1617) + (v1630 * v1621)) + (v1631 * v1625));
																	let v1635 = colliders_[v1594 + 2u];
																	let v1636 = select(0f, (v28 + bitcast<f32>(v1635.w)), (bitcast<f32>(v1635.z) > 0f));
																	let v1637 = (select(1f, (-1f), (v1632 < 0f)) / max(abs(v1632), 1e-12f));
																	let v1638 = (select(1f, (-1f), (v1633 < 0f)) / max(abs(v1633), 1e-12f));
																	let v1639 = (select(1f, (-1f), (v1634 < 0f)) / max(abs(v1634), 1e-12f));
																	let v1640 = inverseSqrt(((((v1632 * v1632) + (v1633 * v1633)) + (v1634 * v1634)) + 1e-30f));
																	let v1641 = (v1632 * v1640);
																	let v1642 = (v1633 * v1640);
																	let v1643 = (v1634 * v1640);
																	let v1644 = (abs(v1643) < 0.7f);
																	let v1645 = select(1f, 0f, v1644);
																	let v1646 = select(0f, 1f, v1644);
																	let v1647 = ((v1642 * v1646) - (v1643 * 0f));
																	let v1648 = ((v1643 * v1645) - (v1641 * v1646));
																	let v1649 = ((v1641 * 0f) - (v1642 * v1645));
																	let v1650 = inverseSqrt((((v1649 * v1649) + ((v1647 * v1647) + (v1648 * v1648))) + 1e-30f));
																	let v1651 = (v1650 * v1647);
																	let v1652 = (v1650 * v1648);
																	let v1653 = (v1650 * v1649);
																	let v1654 = ((v1643 * v1652) - (v1642 * v1653));
																	let v1655 = ((v1641 * v1653) - (v1643 * v1651));
																	let v1656 = ((v1642 * v1651) - (v1641 * v1652));
																	let v1657 = colliders_[v1594 + 3u];
																	let v1658 = colliders_[v1594];
																	let v1659 = v1658.x + (v1657.x * u32(min(max((v1636 * bitcast<f32>(v1657.y)), 0f), 7f))) * 2u;
																	let v1660 = pool_[v1659 * 4u];
																	let v1661 = pool_[v1659 * 4u + 1u];
																	let v1662 = pool_[v1659 * 4u + 2u];
																	let v1663 = pool_[v1659 * 4u + 3u];
																	let v1664 = pool_[v1659 * 4u + 4u];
																	let v1665 = pool_[v1659 * 4u + 5u];
																	let v1666 = pool_[v1659 * 4u + 6u];
																	let v1667 = pool_[v1659 * 4u + 7u];
																	let v1668 = (v1637 * (bitcast<f32>(v1660) - v1626));
																	let v1669 = (v1638 * (bitcast<f32>(v1661) - v1627));
																	let v1670 = (v1639 * (bitcast<f32>(v1662) - v1628));
																	let v1671 = (v1637 * (bitcast<f32>(v1664) - v1626));
																	let v1672 = (v1638 * (bitcast<f32>(v1665) - v1627));
																	let v1673 = (v1639 * (bitcast<f32>(v1666) - v1628));
																	let v1674 = max(max(min(v1668, v1671), min(v1669, v1672)), max(min(v1670, v1673), 0f));
																	let v1675 = (!(v1636 == 0f));
																	var v1676 = 0u;
																	var v1677 = select(3e+38f, v1674, (v1674 <= (min(min(max(v1668, v1671), max(v1669, v1672)), max(v1670, v1673)) * 1.0001f)));
																	var v1678 = (v1667 | (v1663 << 3u));
																	var v1679 = 0u;
																	var v1680 = u32();
																	loop {
																		let v1681 = v1676;
																		let v1682 = v1677;
																		let v1683 = v1678;
																		let v1684 = v1679;
																		let v1685 = (v1682 < 3e+38f);
																		let v1686 = (v1683 & 7u);
																		var v1687 = v1683;
																		var v1688 = v1684;
																		var v1689 = v1685;
																		var v1690 = v1686;
																		if (v1685 & (v1686 == 0u)) {
																			var v1691 = v1684;
																			var v1692 = v1683;
																			var v1693 = u32();
																			var v1694 = bool();
																			var v1695 = u32();
																			var v1696 = u32();
																			loop {
																				let v1697 = v1691;
																				let v1698 = v1692;
																				let v1699 = v1659 + (v1698 >> 3u) * 2u;
																				let v1700 = pool_[v1699 * 4u];
																				let v1701 = pool_[v1699 * 4u + 1u];
																				let v1702 = pool_[v1699 * 4u + 2u];
																				let v1703 = pool_[v1699 * 4u + 3u];
																				let v1704 = pool_[v1699 * 4u + 4u];
																				let v1705 = pool_[v1699 * 4u + 5u];
																				let v1706 = pool_[v1699 * 4u + 6u];
																				let v1707 = pool_[v1699 * 4u + 7u];
																				let v1708 = (v1707 | (v1703 << 3u));
																				let v1709 = (v1637 * (bitcast<f32>(v1700) - v1626));
																				let v1710 = (v1638 * (bitcast<f32>(v1701) - v1627));
																				let v1711 = (v1639 * (bitcast<f32>(v1702) - v1628));
																				let v1712 = (v1637 * (bitcast<f32>(v1704) - v1626));
																				let v1713 = (v1638 * (bitcast<f32>(v1705) - v1627));
																				let v1714 = (v1639 * (bitcast<f32>(v1706) - v1628));
																				let v1715 = max(max(min(v1709, v1712), min(v1710, v1713)), max(min(v1711, v1714), 0f));
																				let v1716 = select(3e+38f, v1715, (v1715 <= (min(min(max(v1709, v1712), max(v1710, v1713)), max(v1711, v1714)) * 1.0001f)));
																				let v1717 = pool_[v1699 * 4u + 8u];
																				let v1718 = pool_[v1699 * 4u + 9u];
																				let v1719 = pool_[v1699 * 4u + 10u];
																				let v1720 = pool_[v1699 * 4u + 11u];
																				let v1721 = pool_[v1699 * 4u + 12u];
																				let v1722 = pool_[v1699 * 4u + 13u];
																				let v1723 = pool_[v1699 * 4u + 14u];
																				let v1724 = pool_[v1699 * 4u + 15u];
																				let v1725 = (v1724 | (v1720 << 3u));
																				let v1726 = (v1637 * (bitcast<f32>(v1717) - v1626));
																				let v1727 = (v1638 * (bitcast<f32>(v1718) - v1627));
																				let v1728 = (v1639 * (bitcast<f32>(v1719) - v1628));
																				let v1729 = (v1637 * (bitcast<f32>(v1721) - v1626));
																				let v1730 = (v1638 * (bitcast<f32>(v1722) - v1627));
																				let v1731 = (v1639 * (bitcast<f32>(v1723) - v1628));
																				let v1732 = max(max(min(v1726, v1729), min(v1727, v1730)), max(min(v1728, v1731), 0f));
																				let v1733 = select(3e+38f, v1732, (v1732 <= (min(min(max(v1726, v1729), max(v1727, v1730)), max(v1728, v1731)) * 1.0001f)));
																				let v1734 = (v1716 <= v1733);
																				let v1735 = select(v1716, v1733, v1734);
																				let v1736 = select(v1725, v1708, v1734);
																				let v1737 = select(v1733, v1716, v1734);
																				var v1738 = v1697;
																				if (v1735 < 3e+38f) {
																					stack[v1697 * 2u] = select(v1708, v1725, v1734);
																					stack[v1697 * 2u + 1u] = bitcast<u32>(v1735);
																					v1738 = (v1697 + 1u);
																				}
																				let v1739 = (v1737 < 3e+38f);
																				let v1740 = (v1736 & 7u);
																				if (!(v1739 & (v1740 == 0u))) {
																					v1693 = v1738;
																					v1694 = v1739;
																					v1695 = v1740;
																					v1696 = v1736;
																					break;
																				}
																				else {
																					v1691 = v1738;
																					v1692 = v1736;
																					continue;
																				}
																			}
																			v1687 = v1696;
																			v1688 = v1693;
																			v1689 = v1694;
																			v1690 = v1695;
																		}
																		var v1741 = v1681;
																		if (v1689 & (v1690 != 0u)) {
																			let v1742 = (v1687 >> 3u);
																			let v1743 = colliders_[v1594];
																			var v1744 = 0u;
																			var v1745 = v1681;
																			var v1746 = u32();
																			loop {
																				let v1747 = v1744;
																				let v1748 = v1745;
																				let v1749 = ((v1747 + v1742) * 3u);
																				let v1750 = v1743.z + v1749;
																				let v1751 = pool_[v1750 * 4u];
																				let v1752 = bitcast<f32>(v1751);
																				let v1753 = pool_[v1750 * 4u + 1u];
																				let v1754 = bitcast<f32>(v1753);
																				let v1755 = pool_[v1750 * 4u + 2u];
																				let v1756 = bitcast<f32>(v1755);
																				let v1757 = pool_[v1750 * 4u + 4u];
																				let v1758 = bitcast<f32>(v1757);
																				let v1759 = pool_[v1750 * 4u + 5u];
																				let v1760 = bitcast<f32>(v1759);
																				let v1761 = pool_[v1750 * 4u + 6u];
																				let v1762 = bitcast<f32>(v1761);
																				let v1763 = pool_[v1750 * 4u + 8u];
																				let v1764 = bitcast<f32>(v1763);
																				let v1765 = pool_[v1750 * 4u + 9u];
																				let v1766 = bitcast<f32>(v1765);
																				let v1767 = pool_[v1750 * 4u + 10u];
																				let v1768 = bitcast<f32>(v1767);
																				var v1769 = v1752;
																				var v1770 = v1754;
																				var v1771 = v1756;
																				var v1772 = v1758;
																				var v1773 = v1760;
																				var v1774 = v1762;
																				var v1775 = v1764;
																				var v1776 = v1766;
																				var v1777 = v1768;
																				if v1675 {
																					let v1778 = colliders_[v1594 + 2u];
																					let v1779 = v1778.x + v1749;
																					let v1780 = pool_[v1779 * 4u];
																					let v1781 = pool_[v1779 * 4u + 1u];
																					let v1782 = pool_[v1779 * 4u + 2u];
																					let v1783 = pool_[v1779 * 4u + 4u];
																					let v1784 = pool_[v1779 * 4u + 5u];
																					let v1785 = pool_[v1779 * 4u + 6u];
																					let v1786 = pool_[v1779 * 4u + 8u];
																					let v1787 = pool_[v1779 * 4u + 9u];
																					let v1788 = pool_[v1779 * 4u + 10u];
																					v1769 = (v1752 - (v1636 * bitcast<f32>(v1780)));
																					v1770 = (v1754 - (v1636 * bitcast<f32>(v1781)));
																					v1771 = (v1756 - (v1636 * bitcast<f32>(v1782)));
																					v1772 = (v1758 - (v1636 * bitcast<f32>(v1783)));
																					v1773 = (v1760 - (v1636 * bitcast<f32>(v1784)));
																					v1774 = (v1762 - (v1636 * bitcast<f32>(v1785)));
																					v1775 = (v1764 - (v1636 * bitcast<f32>(v1786)));
																					v1776 = (v1766 - (v1636 * bitcast<f32>(v1787)));
																					v1777 = (v1768 - (v1636 * bitcast<f32>(v1788)));
																				}
																				let v1789 = (v1769 - v1626);
																				let v1790 = (v1770 - v1627);
																				let v1791 = (v1771 - v1628);
																				let v1792 = (((v1651 * v1789) + (v1652 * v1790)) + (v1653 * v1791));
																				let v1793 = (((v1641 * v1789) + (v1642 * v1790)) + (v1643 * v1791));
																				let v1794 = (((v1654 * v1789) + (v1655 * v1790)) + (v1656 * v1791));
																				let v1795 = (v1772 - v1626);
																				let v1796 = (v1773 - v1627);
																				let v1797 = (v1774 - v1628);
																				let v1798 = (((v1651 * v1795) + (v1652 * v1796)) + (v1653 * v1797));
																				let v1799 = (((v1641 * v1795) + (v1642 * v1796)) + (v1643 * v1797));
																				let v1800 = (((v1654 * v1795) + (v1655 * v1796)) + (v1656 * v1797));
																				let v1801 = (v1775 - v1626);
																				let v1802 = (v1776 - v1627);
																				let v1803 = (v1777 - v1628);
																				let v1804 = (((v1651 * v1801) + (v1652 * v1802)) + (v1653 * v1803));
																				let v1805 = (((v1641 * v1801) + (v1642 * v1802)) + (v1643 * v1803));
																				let v1806 = (((v1654 * v1801) + (v1655 * v1802)) + (v1656 * v1803));
																				var v1807 = true;
																				if (!(v1792 > v1798)) {
																					v1807 = ((v1792 == v1798) & (v1794 > v1800));
																				}
																				let v1808 = (v1807 != ((select(v1794, v1800, v1807) * select(v1798, v1792, v1807)) > (select(v1792, v1798, v1807) * select(v1800, v1794, v1807))));
																				var v1809 = true;
																				if (!(v1798 > v1804)) {
																					v1809 = ((v1798 == v1804) & (v1800 > v1806));
																				}
																				var v1810 = v1748;
																				if (!(v1808 != (v1809 != ((select(v1800, v1806, v1809) * select(v1804, v1798, v1809)) > (select(v1798, v1804, v1809) * select(v1806, v1800, v1809)))))) {
																					var v1811 = true;
																					if (!(v1804 > v1792)) {
																						v1811 = ((v1804 == v1792) & (v1806 > v1794));
																					}
																					var v1812 = v1748;
																					if (!(v1808 != (v1811 != ((select(v1806, v1794, v1811) * select(v1792, v1804, v1811)) > (select(v1804, v1792, v1811) * select(v1794, v1806, v1811)))))) {
																						let v1813 = (v1798 - v1792);
																						let v1814 = (v1799 - v1793);
																						let v1815 = (v1800 - v1794);
																						let v1816 = (v1804 - v1792);
																						let v1817 = (v1805 - v1793);
																						let v1818 = (v1806 - v1794);
																						let v1819 = ((!(((v1794 * ((v1813 * v1817) - (v1814 * v1816))) + ((v1792 * ((v1814 * v1818) - (v1815 * v1817))) + (v1793 * ((v1815 * v1816) - (v1813 * v1818))))) > 0f)) != v1808);
																						v1812 = (select(0u, select(4294967295u, 1u, v1808), v1819) + v1748);
																					}
																					v1810 = v1812;
																				}
																				let v1820 = (v1747 + 1u);
																				if (v1820 == v1690) {
																					v1746 = v1810;
																					break;
																				}
																				else {
																					v1744 = v1820;
																					v1745 = v1810;
																					continue;
																				}
																			}
																			v1741 = v1746;
																		}
																		var v1821 = u32();
																		var v1822 = u32();
																		var v1823 = f32();
																		var v1824 = true;
																		if (v1688 != 0u) {
																			let v1825 = (v1688 + 4294967295u);
																			let v1826 = stack[v1825 * 2u];
																			let v1827 = stack[v1825 * 2u + 1u];
																			v1821 = v1825;
																			v1822 = v1826;
																			v1823 = bitcast<f32>(v1827);
																			v1824 = false;
																		}
																		if v1824 {
																			v1680 = v1741;
																			break;
																		}
																		else {
																			v1676 = v1741;
																			v1677 = v1823;
																			v1678 = v1822;
																			v1679 = v1821;
																			continue;
																		}
																	}
																	let v1828 = (v1593 + f32(i32(v1680)));
																	let v1829 = colliders_[v1594 + 16u];
																	if (v1829.x == v1435) {
																		v1591 = v1828;
																		break;
																	}
																	else {
																		v1589 = v1829.x;
																		v1590 = v1828;
																		continue;
																	}
																}
																v1586 = (v1591 > 0.5f);
																v1587 = false;
																v1588 = true;
															}
															v1578 = v1586;
															v1579 = v1587;
															v1580 = v1588;
														}
														v1499 = v1578;
														v1500 = v1579;
														v1501 = v1580;
													}
													var v1830 = v1500;
													if v1501 {
														v1830 = (!v1499);
													}
													var v1831 = v1426;
													var v1832 = v1427;
													var v1833 = v1428;
													var v1834 = v1429;
													var v1835 = v1430;
													var v1836 = v1431;
													var v1837 = v1432;
													var v1838 = v1433;
													var v1839 = v1434;
													if v1830 {
														var v1840 = f32();
														var v1841 = false;
														var v1842 = true;
														if v1327 {
															let v1843 = colliders_[v1482 + 2u];
															v1840 = bitcast<f32>(v1843.z);
															v1841 = true;
															v1842 = false;
														}
														var v1844 = v1840;
														var v1845 = v1841;
														if v1842 {
															let v1846 = colliders_[v1482 + 22u];
															let v1847 = bitcast<f32>(v1846.z);
															let v1848 = bitcast<f32>(v1846.w);
															let v1849 = colliders_[v1482 + 23u];
															let v1850 = bitcast<f32>(v1849.x);
															let v1851 = bitcast<f32>(v1849.y);
															let v1852 = bitcast<f32>(v1849.z);
															let v1853 = bitcast<f32>(v1849.w);
															let v1854 = colliders_[v1482 + 2u];
															let v1855 = bitcast<f32>(v1854.z);
															let v1856 = colliders_[v1482 + 24u];
															let v1857 = ((v1856.w == 4294967295u) & ((v1855 + ((((v1847 * v1847) + (v1848 * v1848)) + (v1850 * v1850)) + (((v1851 * v1851) + (v1852 * v1852)) + (v1853 * v1853)))) == 0f));
															var v1858 = v1857;
															if (!v1857) {
																let v1859 = colliders_[v1482 + 26u];
																let v1860 = bitcast<f32>(v1859.y);
																let v1861 = bitcast<f32>(v1859.z);
																let v1862 = bitcast<f32>(v1859.w);
																let v1863 = (((v1860 * v1860) + (v1861 * v1861)) + (v1862 * v1862));
																v1858 = (!((!(v1863 > 0f)) | (sqrt(v1863) < 3e+38f)));
															}
															v1844 = v1855;
															v1845 = v1858;
														}
														var v1864 = v1426;
														var v1865 = v1427;
														var v1866 = v1428;
														var v1867 = v1429;
														var v1868 = v1430;
														var v1869 = v1431;
														var v1870 = v1432;
														var v1871 = v1433;
														var v1872 = v1434;
														if v1845 {
															let v1873 = colliders_[v1482 + 18u];
															let v1874 = colliders_[v1482 + 19u];
															let v1875 = (v173 - bitcast<f32>(v1873.w));
															let v1876 = (v174 - bitcast<f32>(v1874.x));
															let v1877 = (v175 - bitcast<f32>(v1874.y));
															let v1878 = colliders_[v1482 + 16u];
															let v1879 = colliders_[v1482 + 17u];
															let v1880 = (((v1875 * bitcast<f32>(v1878.z)) + (v1876 * bitcast<f32>(v1878.w))) + (v1877 * bitcast<f32>(v1879.x)));
															let v1881 = (((v1875 * bitcast<f32>(v1879.y)) + (v1876 * bitcast<f32>(v1879.z))) + (v1877 * bitcast<f32>(v1879.w)));
															let v1882 = (((v1875 * bitcast<f32>(v1873.x)) + (v1876 * bitcast<f32>(v1873.y))) + (v1877 * bitcast<f32>(v1873.z)));
															let v1883 = colliders_[v1482 + 21u];
															let v1884 = bitcast<f32>(v1883.w);
															let v1885 = colliders_[v1482 + 22u];
															let v1886 = bitcast<f32>(v1885.x);
															let v1887 = bitcast<f32>(v1885.y);
															let v1888 = (v1293 - v1884);
															let v1889 = (v1292 - v1886);
															let v1890 = (v1291 - v1887);
															let v1891 = bitcast<f32>(v1874.z);
															let v1892 = bitcast<f32>(v1874.w);
															let v1893 = colliders_[v1482 + 20u];
															let v1894 = bitcast<f32>(v1893.x);
															let v1895 = (((v1888 * v1891) + (v1889 * v1892)) + (v1890 * v1894));
															let v1896 = bitcast<f32>(v1893.y);
															let v1897 = bitcast<f32>(v1893.z);
															let v1898 = bitcast<f32>(v1893.w);
															let v1899 = (((v1888 * v1896) + (v1889 * v1897)) + (v1890 * v1898));
															let v1900 = bitcast<f32>(v1883.x);
															let v1901 = bitcast<f32>(v1883.y);
															let v1902 = bitcast<f32>(v1883.z);
															let v1903 = (((v1888 * v1900) + (v1889 * v1901)) + (v1890 * v1902));
															let v1904 = select(0f, (v28 * v1844), v121);
															let v1905 = (v1895 - v1880);
															let v1906 = (v1899 - v1881);
															let v1907 = (v1903 - v1882);
															let v1908 = (v1904 + sqrt((((v1905 * v1905) + (v1906 * v1906)) + (v1907 * v1907))));
															let v1909 = colliders_[v1482 + 4u];
															let v1910 = (v1909.x != 5u);
															let v1911 = (v1844 > 0f);
															var v1912 = 0u;
															var v1913 = 0f;
															var v1914 = 0f;
															var v1915 = 0f;
															var v1916 = f32();
															var v1917 = f32();
															var v1918 = f32();
															var v1919 = f32();
															var v1920 = bool();
															var v1921 = f32();
															var v1922 = f32();
															var v1923 = f32();
															var v1924 = f32();
															var v1925 = f32();
															var v1926 = u32();
															var v1927 = f32();
															var v1928 = f32();
															var v1929 = f32();
															var v1930 = f32();
															loop {
																let v1931 = v1912;
																let v1932 = v1913;
																let v1933 = v1914;
																let v1934 = v1915;
																let v1935 = v1916;
																let v1936 = v1917;
																let v1937 = v1918;
																let v1938 = (1f - v1933);
																let v1939 = (v1908 * v1938);
																let v1940 = (v1880 + (v1905 * v1933));
																let v1941 = (v1881 + (v1906 * v1933));
																let v1942 = (v1882 + (v1907 * v1933));
																let v1943 = (v1269 + v1939);
																var v1944 = f32();
																var v1945 = f32();
																var v1946 = f32();
																var v1947 = f32();
																var v1948 = true;
																if v1910 {
																	let v1949 = colliders_[v1482 + 4u];
																	let v1950 = bitcast<f32>(v1949.y);
																	let v1951 = bitcast<f32>(v1949.z);
																	let v1952 = bitcast<f32>(v1949.w);
																	var v1953 = f32();
																	var v1954 = f32();
																	var v1955 = f32();
																	var v1956 = f32();
																	var v1957 = false;
																	var v1958 = true;
																	if (i32(v1909.x) >= i32(2u)) {
																		var v1959 = f32();
																		var v1960 = f32();
																		var v1961 = f32();
																		var v1962 = f32();
																		var v1963 = false;
																		var v1964 = true;
																		if (i32(v1909.x) >= i32(3u)) {
																			var v1965 = f32();
																			var v1966 = f32();
																			var v1967 = f32();
																			var v1968 = f32();
																			var v1969 = true;
																			if (v1909.x == 3u) {
																				let v1970 = (v1941 - min(max(v1941, (v1950 - v1951)), (v1951 - v1950)));
																				let v1971 = sqrt(((v1942 * v1942) + ((v1940 * v1940) + (v1970 * v1970))));
																				let v1972 = (v1971 > 1e-12f);
																				let v1973 = (1f / v1971);
																				v1965 = select(0f, (v1942 * v1973), v1972);
																				v1966 = select(1f, (v1970 * v1973), v1972);
																				v1967 = select(0f, (v1940 * v1973), v1972);
																				v1968 = (v1971 - v1950);
																				v1969 = false;
																			}
																			v1959 = v1965;
																			v1960 = v1966;
																			v1961 = v1967;
																			v1962 = v1968;
																			v1963 = v1969;
																			v1964 = false;
																		}
																		var v1974 = v1959;
																		var v1975 = v1960;
																		var v1976 = v1961;
																		var v1977 = v1962;
																		if v1964 {
																			let v1978 = sqrt(((v1940 * v1940) + (v1942 * v1942)));
																			var v1979 = 1f;
																			var v1980 = 0f;
																			if (v1978 > 1e-12f) {
																				v1979 = (v1940 / v1978);
																				v1980 = (v1942 / v1978);
																			}
																			let v1981 = select(1f, (-1f), (v1941 < 0f));
																			let v1982 = (abs(v1978) - v1950);
																			let v1983 = (abs(v1941) - v1951);
																			let v1984 = max(v1982, 0f);
																			let v1985 = max(v1983, 0f);
																			let v1986 = sqrt(((v1984 * v1984) + (v1985 * v1985)));
																			var v1987 = f32();
																			var v1988 = f32();
																			var v1989 = f32();
																			var v1990 = true;
																			if (!(v1986 > 1e-12f)) {
																				var v1991 = v1981;
																				var v1992 = 0f;
																				var v1993 = v1983;
																				if ((!(v1983 >= v1982)) | (!(v1983 >= (-1e+30f)))) {
																					let v1994 = (!(v1982 >= (-1e+30f)));
																					v1991 = 0f;
																					v1992 = select(1f, 0f, v1994);
																					v1993 = select(v1982, (-1e+30f), v1994);
																				}
																				v1987 = v1991;
																				v1988 = v1992;
																				v1989 = v1993;
																				v1990 = false;
																			}
																			var v1995 = v1989;
																			var v1996 = v1988;
																			var v1997 = v1987;
																			if v1990 {
																				let v1998 = (1f / v1986);
																				v1995 = v1986;
																				v1996 = (v1984 * v1998);
																				v1997 = ((v1981 * v1985) * v1998);
																			}
																			v1974 = ((v1980 * v1996) + 0f);
																			v1975 = ((v1996 * 0f) + v1997);
																			v1976 = ((v1979 * v1996) + 0f);
																			v1977 = v1995;
																		}
																		v1953 = v1974;
																		v1954 = v1975;
																		v1955 = v1976;
																		v1956 = v1977;
																		v1957 = v1963;
																		v1958 = false;
																	}
																	var v1999 = v1953;
																	var v2000 = v1954;
																	var v2001 = v1955;
																	var v2002 = v1956;
																	var v2003 = false;
																	var v2004 = v1957;
																	if v1958 {
																		var v2005 = f32();
																		var v2006 = f32();
																		var v2007 = f32();
																		var v2008 = f32();
																		var v2009 = true;
																		if (i32(v1909.x) >= i32(1u)) {
																			let v2010 = select(1f, (-1f), (v1940 < 0f));
																			let v2011 = select(1f, (-1f), (v1941 < 0f));
																			let v2012 = select(1f, (-1f), (v1942 < 0f));
																			let v2013 = (abs(v1940) - v1950);
																			let v2014 = (abs(v1941) - v1951);
																			let v2015 = (abs(v1942) - v1952);
																			let v2016 = max(v2013, 0f);
																			let v2017 = max(v2014, 0f);
																			let v2018 = max(v2015, 0f);
																			let v2019 = sqrt((((v2016 * v2016) + (v2017 * v2017)) + (v2018 * v2018)));
																			var v2020 = f32();
																			var v2021 = f32();
																			var v2022 = f32();
																			var v2023 = f32();
																			var v2024 = true;
																			if (!(v2019 > 1e-12f)) {
																				var v2025 = 0f;
																				var v2026 = v2011;
																				var v2027 = 0f;
																				var v2028 = v2014;
																				if select((!(v2014 >= v2015)), true, (!(v2014 >= v2013))) {
																					let v2029 = (!(v2013 >= v2015));
																					v2025 = select(0f, v2012, v2029);
																					v2026 = 0f;
																					v2027 = select(v2010, 0f, v2029);
																					v2028 = select(v2013, v2015, v2029);
																				}
																				v2020 = v2025;
																				v2021 = v2026;
																				v2022 = v2027;
																				v2023 = v2028;
																				v2024 = false;
																			}
																			var v2030 = v2020;
																			var v2031 = v2021;
																			var v2032 = v2022;
																			var v2033 = v2023;
																			if v2024 {
																				let v2034 = (1f / v2019);
																				v2030 = ((v2012 * v2018) * v2034);
																				v2031 = ((v2011 * v2017) * v2034);
																				v2032 = ((v2010 * v2016) * v2034);
																				v2033 = v2019;
																			}
																			v2005 = v2030;
																			v2006 = v2031;
																			v2007 = v2032;
																			v2008 = v2033;
																			v2009 = false;
																		}
																		var v2035 = false;
																		var v2036 = v1957;
																		if v2009 {
																			v2035 = true;
																			v2036 = (v1909.x != 0u);
																		}
																		v1999 = v2005;
																		v2000 = v2006;
																		v2001 = v2007;
																		v2002 = v2008;
																		v2003 = v2035;
																		v2004 = v2036;
																	}
																	var v2037 = v1999;
																	var v2038 = v2000;
																	var v2039 = v2001;
																	var v2040 = v2002;
																	var v2041 = v2003;
																	if v2004 {
																		v2037 = v1952;
																		v2038 = v1951;
																		v2039 = v1950;
																		v2040 = (((v1940 * v1950) + (v1941 * v1951)) + (v1942 * v1952));
																		v2041 = false;
																	}
																	var v2042 = v2037;
																	var v2043 = v2038;
																	var v2044 = v2039;
																	var v2045 = v2040;
																	if v2041 {
																		let v2046 = sqrt(((v1942 * v1942) + ((v1940 * v1940) + (v1941 * v1941))));
																		let v2047 = (v2046 > 1e-12f);
																		let v2048 = (1f / v2046);
																		v2042 = select(0f, (v1942 * v2048), v2047);
																		v2043 = select(1f, (v1941 * v2048), v2047);
																		v2044 = select(0f, (v1940 * v2048), v2047);
																		v2045 = (v2046 - v1950);
																	}
																	v1944 = v2042;
																	v1945 = v2043;
																	v1946 = v2044;
																	v1947 = v2045;
																	v1948 = false;
																}
																var v2049 = 0u;
																var v2050 = v1944;
																var v2051 = v1945;
																var v2052 = v1946;
																var v2053 = v1947;
																if v1948 {
																	let v2054 = colliders_[v1482 + 5u];
																	let v2055 = bitcast<f32>(v2054.x);
																	let v2056 = bitcast<f32>(v2054.y);
																	let v2057 = bitcast<f32>(v2054.z);
																	let v2058 = bitcast<f32>(v2054.w);
																	let v2059 = colliders_[v1482 + 6u];
																	let v2060 = bitcast<f32>(v2059.x);
																	let v2061 = bitcast<f32>(v2059.y);
																	let v2062 = bitcast<f32>(v2059.z);
																	let v2063 = bitcast<f32>(v2059.w);
																	let v2064 = colliders_[v1482 + 7u];
																	let v2065 = bitcast<f32>(v2064.x);
																	let v2066 = colliders_[v1482 + 9u];
																	let v2067 = bitcast<f32>(v2066.z);
																	let v2068 = bitcast<f32>(v2066.w);
																	let v2069 = colliders_[v1482 + 10u];
																	let v2070 = bitcast<f32>(v2069.x);
																	let v2071 = colliders_[v1482 + 8u];
																	let v2072 = colliders_[v1482 + 2u];
																	let v2073 = select(0f, (select(0f, (v28 * v1938), v121) + bitcast<f32>(v2072.w)), v1911);
																	let v2074 = ((v1942 * bitcast<f32>(v2071.w)) + ((v1941 * bitcast<f32>(v2071.x)) + (v1940 * bitcast<f32>(v2064.y))));
																	let v2075 = ((v1942 * bitcast<f32>(v2066.x)) + ((v1941 * bitcast<f32>(v2071.y)) + (v1940 * bitcast<f32>(v2064.z))));
																	let v2076 = ((v1942 * bitcast<f32>(v2066.y)) + ((v1941 * bitcast<f32>(v2071.z)) + (v1940 * bitcast<f32>(v2064.w))));
																	let v2077 = colliders_[v1482 + 3u];
																	let v2078 = colliders_[v1482];
																	let v2079 = v2078.x + (v2077.x * u32(min(max((bitcast<f32>(v2077.y) * v2073), 0f), 7f))) * 2u;
																	let v2080 = pool_[v2079 * 4u];
																	let v2081 = pool_[v2079 * 4u + 1u];
																	let v2082 = pool_[v2079 * 4u + 2u];
																	let v2083 = pool_[v2079 * 4u + 3u];
																	let v2084 = pool_[v2079 * 4u + 4u];
																	let v2085 = pool_[v2079 * 4u + 5u];
																	let v2086 = pool_[v2079 * 4u + 6u];
																	let v2087 = pool_[v2079 * 4u + 7u];
																	let v2088 = (v2067 * max(max((bitcast<f32>(v2080) - v2074), ((v2074 - bitcast<f32>(v2084)) + 0f)), 0f));
																	let v2089 = (v2068 * max(max((bitcast<f32>(v2081) - v2075), ((v2075 - bitcast<f32>(v2085)) + 0f)), 0f));
																	let v2090 = (v2070 * max(max((bitcast<f32>(v2082) - v2076), ((v2076 - bitcast<f32>(v2086)) + 0f)), 0f));
																	let v2091 = (!(v2073 == 0f));
																	var v2092 = false;
																	var v2093 = (v1943 * v1943);
																	var v2094 = 0f;
																	var v2095 = 0f;
																	var v2096 = 0f;
																	var v2097 = false;
																	var v2098 = 0u;
																	var v2099 = (((v2088 * v2088) + (v2089 * v2089)) + (v2090 * v2090));
																	var v2100 = (v2087 | (v2083 << 3u));
																	var v2101 = 3e+38f;
																	var v2102 = 0u;
																	var v2103 = bool();
																	var v2104 = f32();
																	var v2105 = f32();
																	var v2106 = f32();
																	var v2107 = f32();
																	var v2108 = bool();
																	var v2109 = u32();
																	var v2110 = f32();
																	loop {
																		let v2111 = v2092;
																		let v2112 = v2093;
																		let v2113 = v2094;
																		let v2114 = v2095;
																		let v2115 = v2096;
																		let v2116 = v2097;
																		let v2117 = v2098;
																		let v2118 = v2099;
																		let v2119 = v2100;
																		let v2120 = v2101;
																		let v2121 = v2102;
																		let v2122 = (v2118 < v2112);
																		let v2123 = (v2119 & 7u);
																		var v2124 = v2118;
																		var v2125 = v2119;
																		var v2126 = v2120;
																		var v2127 = v2121;
																		var v2128 = v2122;
																		var v2129 = v2123;
																		if (v2122 & (v2123 == 0u)) {
																			var v2130 = v2121;
																			var v2131 = v2120;
																			var v2132 = v2119;
																			var v2133 = f32();
																			var v2134 = u32();
																			var v2135 = bool();
																			var v2136 = u32();
																			var v2137 = u32();
																			var v2138 = f32();
																			loop {
																				let v2139 = v2130;
																				let v2140 = v2131;
																				let v2141 = v2132;
																				let v2142 = v2079 + (v2141 >> 3u) * 2u;
																				let v2143 = pool_[v2142 * 4u];
																				let v2144 = pool_[v2142 * 4u + 1u];
																				let v2145 = pool_[v2142 * 4u + 2u];
																				let v2146 = pool_[v2142 * 4u + 3u];
																				let v2147 = pool_[v2142 * 4u + 4u];
																				let v2148 = pool_[v2142 * 4u + 5u];
																				let v2149 = pool_[v2142 * 4u + 6u];
																				let v2150 = pool_[v2142 * 4u + 7u];
																				let v2151 = (v2150 | (v2146 << 3u));
																				let v2152 = (v2067 * max(max((bitcast<f32>(v2143) - v2074), ((v2074 - bitcast<f32>(v2147)) + 0f)), 0f));
																				let v2153 = (v2068 * max(max((bitcast<f32>(v2144) - v2075), ((v2075 - bitcast<f32>(v2148)) + 0f)), 0f));
																				let v2154 = (v2070 * max(max((bitcast<f32>(v2145) - v2076), ((v2076 - bitcast<f32>(v2149)) + 0f)), 0f));
																				let v2155 = (((v2152 * v2152) + (v2153 * v2153)) + (v2154 * v2154));
																				let v2156 = pool_[v2142 * 4u + 8u];
																				let v2157 = pool_[v2142 * 4u + 9u];
																				let v2158 = pool_[v2142 * 4u + 10u];
																				let v2159 = pool_[v2142 * 4u + 11u];
																				let v2160 = pool_[v2142 * 4u + 12u];
																				let v2161 = pool_[v2142 * 4u + 13u];
																				let v2162 = pool_[v2142 * 4u + 14u];
																				let v2163 = pool_[v2142 * 4u + 15u];
																				let v2164 = (v2163 | (v2159 << 3u));
																				let v2165 = (v2067 * max(max((bitcast<f32>(v2156) - v2074), ((v2074 - bitcast<f32>(v2160)) + 0f)), 0f));
																				let v2166 = (v2068 * max(max((bitcast<f32>(v2157) - v2075), ((v2075 - bitcast<f32>(v2161)) + 0f)), 0f));
																				let v2167 = (v2070 * max(max((bitcast<f32>(v2158) - v2076), ((v2076 - bitcast<f32>(v2162)) + 0f)), 0f));
																				let v2168 = (((v2165 * v2165) + (v2166 * v2166)) + (v2167 * v2167));
																				let v2169 = (v2155 <= v2168);
																				let v2170 = select(v2155, v2168, v2169);
																				let v2171 = select(v2164, v2151, v2169);
																				let v2172 = select(v2168, v2155, v2169);
																				var v2173 = f32();
																				var v2174 = true;
																				if (!(v2170 < v2112)) {
																					v2173 = min(v2170, v2140);
																					v2174 = false;
																				}
																				var v2175 = v2173;
																				var v2176 = v2139;
																				if v2174 {
																					stack[v2139 * 2u] = select(v2151, v2164, v2169);
																					stack[v2139 * 2u + 1u] = bitcast<u32>(v2170);
																					v2175 = v2140;
																					v2176 = (v2139 + 1u);
																				}
																				let v2177 = (v2172 < v2112);
																				let v2178 = (v2171 & 7u);
																				if (!(v2177 & (v2178 == 0u))) {
																					v2133 = v2175;
																					v2134 = v2176;
																					v2135 = v2177;
																					v2136 = v2178;
																					v2137 = v2171;
																					v2138 = v2172;
																					break;
																				}
																				else {
																					v2130 = v2176;
																					v2131 = v2175;
																					v2132 = v2171;
																					continue;
																				}
																			}
																			v2124 = v2138;
																			v2125 = v2137;
																			v2126 = v2133;
																			v2127 = v2134;
																			v2128 = v2135;
																			v2129 = v2136;
																		}
																		var v2179 = f32();
																		var v2180 = true;
																		if (!v2128) {
																			v2179 = min(v2124, v2126);
																			v2180 = false;
																		}
																		var v2181 = v2111;
																		var v2182 = v2112;
																		var v2183 = v2113;
																		var v2184 = v2114;
																		var v2185 = v2115;
																		var v2186 = v2116;
																		var v2187 = v2117;
																		var v2188 = v2179;
																		if v2180 {
																			var v2189 = v2117;
																			var v2190 = v2116;
																			var v2191 = v2115;
																			var v2192 = v2114;
																			var v2193 = v2113;
																			var v2194 = v2112;
																			var v2195 = v2111;
																			if (v2129 != 0u) {
																				let v2196 = (v2125 >> 3u);
																				let v2197 = colliders_[v1482];
																				var v2198 = 0u;
																				var v2199 = v2117;
																				var v2200 = v2116;
																				var v2201 = v2115;
																				var v2202 = v2114;
																				var v2203 = v2113;
																				var v2204 = v2112;
																				var v2205 = f32();
																				var v2206 = f32();
																				var v2207 = f32();
																				var v2208 = f32();
																				var v2209 = bool();
																				var v2210 = u32();
																				loop {
																					let v2211 = v2198;
																					let v2212 = v2199;
																					let v2213 = v2200;
																					let v2214 = v2201;
																					let v2215 = v2202;
																					let v2216 = v2203;
																					let v2217 = v2204;
																					let v2218 = (v2211 + v2196);
																					let v2219 = (v2218 * 3u);
																					let v2220 = v2197.z + v2219;
																					let v2221 = pool_[v2220 * 4u];
																					let v2222 = bitcast<f32>(v2221);
																					let v2223 = pool_[v2220 * 4u + 1u];
																					let v2224 = bitcast<f32>(v2223);
																					let v2225 = pool_[v2220 * 4u + 2u];
																					let v2226 = bitcast<f32>(v2225);
																					let v2227 = pool_[v2220 * 4u + 4u];
																					let v2228 = bitcast<f32>(v2227);
																					let v2229 = pool_[v2220 * 4u + 5u];
																					let v2230 = bitcast<f32>(v2229);
																					let v2231 = pool_[v2220 * 4u + 6u];
																					let v2232 = bitcast<f32>(v2231);
																					let v2233 = pool_[v2220 * 4u + 8u];
																					let v2234 = bitcast<f32>(v2233);
																					let v2235 = pool_[v2220 * 4u + 9u];
																					let v2236 = bitcast<f32>(v2235);
																					let v2237 = pool_[v2220 * 4u + 10u];
																					let v2238 = bitcast<f32>(v2237);
																					var v2239 = v2222;
																					var v2240 = v2224;
																					var v2241 = v2226;
																					var v2242 = v2228;
																					var v2243 = v2230;
																					var v2244 = v2232;
																					var v2245 = v2234;
																					var v2246 = v2236;
																					var v2247 = v2238;
																					if v2091 {
																						let v2248 = colliders_[v1482 + 2u];
																						let v2249 = v2248.x + v2219;
																						let v2250 = pool_[v2249 * 4u];
																						let v2251 = pool_[v2249 * 4u + 1u];
																						let v2252 = pool_[v2249 * 4u + 2u];
																						let v2253 = pool_[v2249 * 4u + 4u];
																						let v2254 = pool_[v2249 * 4u + 5u];
																						let v2255 = pool_[v2249 * 4u + 6u];
																						let v2256 = pool_[v2249 * 4u + 8u];
																						let v2257 = pool_[v2249 * 4u + 9u];
																						let v2258 = pool_[v2249 * 4u + 10u];
																						v2239 = (v2222 - (v2073 * bitcast<f32>(v2250)));
																						v2240 = (v2224 - (v2073 * bitcast<f32>(v2251)));
																						v2241 = (v2226 - (v2073 * bitcast<f32>(v2252)));
																						v2242 = (v2228 - (v2073 * bitcast<f32>(v2253)));
																						v2243 = (v2230 - (v2073 * bitcast<f32>(v2254)));
																						v2244 = (v2232 - (v2073 * bitcast<f32>(v2255)));
																						v2245 = (v2234 - (v2073 * bitcast<f32>(v2256)));
																						v2246 = (v2236 - (v2073 * bitcast<f32>(v2257)));
																						v2247 = (v2238 - (v2073 * bitcast<f32>(v2258)));
																					}
																					let v2259 = (v2239 - v2074);
																					let v2260 = (v2240 - v2075);
																					let v2261 = (v2241 - v2076);
																					let v2262 = (v2242 - v2074);
																					let v2263 = (v2243 - v2075);
																					let v2264 = (v2244 - v2076);
																					let v2265 = (v2245 - v2074);
																					let v2266 = (v2246 - v2075);
																					let v2267 = (v2247 - v2076);
																					let v2268 = (v2067 * max(max(min(min(v2259, v2262), v2265), (0f - max(max(v2259, v2262), v2265))), 0f));
																					let v2269 = (v2068 * max(max(min(min(v2260, v2263), v2266), (0f - max(max(v2260, v2263), v2266))), 0f));
																					let v2270 = (v2070 * max(max(min(min(v2261, v2264), v2267), (0f - max(max(v2261, v2264), v2267))), 0f));
																					var v2271 = v2217;
																					var v2272 = v2216;
																					var v2273 = v2215;
																					var v2274 = v2214;
																					var v2275 = v2213;
																					var v2276 = v2212;
																					if (!((((v2268 * v2268) + (v2269 * v2269)) + (v2270 * v2270)) >= v2217)) {
																						let v2277 = (((v2055 * v2259) + (v2058 * v2260)) + (v2062 * v2261));
																						let v2278 = (((v2056 * v2259) + (v2060 * v2260)) + (v2063 * v2261));
																						let v2279 = (((v2057 * v2259) + (v2061 * v2260)) + (v2065 * v2261));
																						let v2280 = (((v2055 * v2262) + (v2058 * v2263)) + (v2062 * v2264));
																						let v2281 = (((v2056 * v2262) + (v2060 * v2263)) + (v2063 * v2264));
																						let v2282 = (((v2057 * v2262) + (v2061 * v2263)) + (v2065 * v2264));
																						let v2283 = (((v2055 * v2265) + (v2058 * v2266)) + (v2062 * v2267));
																						let v2284 = (((v2056 * v2265) + (v2060 * v2266)) + (v2063 * v2267));
																						let v2285 = (((v2057 * v2265) + (v2061 * v2266)) + (v2065 * v2267));
																						let v2286 = (v2280 - v2277);
																						let v2287 = (v2281 - v2278);
																						let v2288 = (v2282 - v2279);
																						let v2289 = (v2283 - v2280);
																						let v2290 = (v2284 - v2281);
																						let v2291 = (v2285 - v2282);
																						let v2292 = (v2277 - v2283);
																						let v2293 = (v2278 - v2284);
																						let v2294 = (v2279 - v2285);
																						let v2295 = ((v2287 * v2291) - (v2288 * v2290));
																						let v2296 = ((v2288 * v2289) - (v2286 * v2291));
																						let v2297 = ((v2286 * v2290) - (v2287 * v2289));
																						let v2298 = inverseSqrt((((v2297 * v2297) + ((v2295 * v2295) + (v2296 * v2296))) + 1e-30f));
																						let v2299 = (v2295 * v2298);
																						let v2300 = (v2296 * v2298);
																						let v2301 = (v2297 * v2298);
																						let v2302 = ((v2279 * v2301) + ((v2277 * v2299) + (v2278 * v2300)));
																						let v2303 = (-v2302);
																						var v2304 = v2212;
																						var v2305 = v2213;
																						var v2306 = v2214;
																						var v2307 = v2215;
																						var v2308 = v2216;
																						var v2309 = v2217;
																						if (!((v2302 * v2302) >= v2217)) {
																							let v2310 = ((((((v2277 * v2287) - (v2278 * v2286)) * v2301) + ((((v2278 * v2288) - (v2279 * v2287)) * v2299) + (((v2279 * v2286) - (v2277 * v2288)) * v2300))) > 0f) & (((((v2280 * v2290) - (v2281 * v2289)) * v2301) + ((((v2281 * v2291) - (v2282 * v2290)) * v2299) + (((v2282 * v2289) - (v2280 * v2291)) * v2300))) > 0f));
																							let v2311 = ((((((v2283 * v2293) - (v2284 * v2292)) * v2301) + ((((v2284 * v2294) - (v2285 * v2293)) * v2299) + (((v2285 * v2292) - (v2283 * v2294)) * v2300))) > 0f) & v2310);
																							var v2312 = f32();
																							var v2313 = f32();
																							var v2314 = f32();
																							var v2315 = false;
																							var v2316 = true;
																							if (!v2311) {
																								let v2317 = min(max(((-((v2279 * v2288) + ((v2277 * v2286) + (v2278 * v2287)))) / (((v2288 * v2288) + ((v2286 * v2286) + (v2287 * v2287))) + 1e-36f)), 0f), 1f);
																								let v2318 = (v2277 + (v2286 * v2317));
																								let v2319 = (v2278 + (v2287 * v2317));
																								let v2320 = (v2279 + (v2288 * v2317));
																								let v2321 = min(max(((-((v2282 * v2291) + ((v2280 * v2289) + (v2281 * v2290)))) / (((v2291 * v2291) + ((v2289 * v2289) + (v2290 * v2290))) + 1e-36f)), 0f), 1f);
																								let v2322 = (v2280 + (v2289 * v2321));
																								let v2323 = (v2281 + (v2290 * v2321));
																								let v2324 = (v2282 + (v2291 * v2321));
																								let v2325 = (((v2320 * v2320) + ((v2318 * v2318) + (v2319 * v2319))) < ((v2324 * v2324) + ((v2322 * v2322) + (v2323 * v2323))));
																								let v2326 = select(v2322, v2318, v2325);
																								let v2327 = select(v2323, v2319, v2325);
																								let v2328 = select(v2324, v2320, v2325);
																								let v2329 = min(max(((-((v2285 * v2294) + ((v2283 * v2292) + (v2284 * v2293)))) / (((v2294 * v2294) + ((v2292 * v2292) + (v2293 * v2293))) + 1e-36f)), 0f), 1f);
																								let v2330 = (v2283 + (v2292 * v2329));
																								let v2331 = (v2284 + (v2293 * v2329));
																								let v2332 = (v2285 + (v2294 * v2329));
																								let v2333 = (((v2328 * v2328) + ((v2326 * v2326) + (v2327 * v2327))) < ((v2332 * v2332) + ((v2330 * v2330) + (v2331 * v2331))));
																								let v2334 = select(v2330, v2326, v2333);
																								let v2335 = select(v2331, v2327, v2333);
																								let v2336 = select(v2332, v2328, v2333);
																								v2312 = (-v2336);
																								v2313 = (-v2335);
																								v2314 = (-v2334);
																								v2315 = (((v2336 * v2336) + ((v2334 * v2334) + (v2335 * v2335))) < v2217);
																								v2316 = false;
																							}
																							var v2337 = v2312;
																							var v2338 = v2313;
																							var v2339 = v2314;
																							var v2340 = v2315;
																							if v2316 {
																								v2337 = (v2301 * v2303);
																								v2338 = (v2300 * v2303);
																								v2339 = (v2299 * v2303);
																								v2340 = true;
																							}
																							var v2341 = v2212;
																							var v2342 = v2213;
																							var v2343 = v2214;
																							var v2344 = v2215;
																							var v2345 = v2216;
																							var v2346 = v2217;
																							if v2340 {
																								let v2347 = (((v2339 * v2339) + (v2338 * v2338)) + (v2337 * v2337));
																								let v2348 = (v2347 > 1e-24f);
																								v2341 = v2218;
																								v2342 = true;
																								v2343 = select(v2301, v2337, v2348);
																								v2344 = select(v2300, v2338, v2348);
																								v2345 = select(v2299, v2339, v2348);
																								v2346 = v2347;
																							}
																							v2304 = v2341;
																							v2305 = v2342;
																							v2306 = v2343;
																							v2307 = v2344;
																							v2308 = v2345;
																							v2309 = v2346;
																						}
																						v2271 = v2309;
																						v2272 = v2308;
																						v2273 = v2307;
																						v2274 = v2306;
																						v2275 = v2305;
																						v2276 = v2304;
																					}
																					let v2349 = (v2211 + 1u);
																					if (v2349 == v2129) {
																						v2205 = v2271;
																						v2206 = v2272;
																						v2207 = v2273;
																						v2208 = v2274;
																						v2209 = v2275;
																						v2210 = v2276;
																						break;
																					}
																					else {
																						v2198 = v2349;
																						v2199 = v2276;
																						v2200 = v2275;
																						v2201 = v2274;
																						v2202 = v2273;
																						v2203 = v2272;
																						v2204 = v2271;
																						continue;
																					}
																				}
																				v2189 = v2210;
																				v2190 = v2209;
																				v2191 = v2208;
																				v2192 = v2207;
																				v2193 = v2206;
																				v2194 = v2205;
																				v2195 = true;
																			}
																			v2181 = v2195;
																			v2182 = v2194;
																			v2183 = v2193;
																			v2184 = v2192;
																			v2185 = v2191;
																			v2186 = v2190;
																			v2187 = v2189;
																			v2188 = v2126;
																		}
																		var v2350 = u32();
																		var v2351 = u32();
																		var v2352 = f32();
																		var v2353 = true;
																		if (v2127 != 0u) {
																			let v2354 = (v2127 + 4294967295u);
																			let v2355 = stack[v2354 * 2u];
																			let v2356 = stack[v2354 * 2u + 1u];
																			v2350 = v2354;
																			v2351 = v2355;
																			v2352 = bitcast<f32>(v2356);
																			v2353 = false;
																		}
																		if v2353 {
																			v2103 = v2181;
																			v2104 = v2182;
																			v2105 = v2183;
																			v2106 = v2184;
																			v2107 = v2185;
																			v2108 = v2186;
																			v2109 = v2187;
																			v2110 = v2188;
																			break;
																		}
																		else {
																			v2092 = v2181;
																			v2093 = v2182;
																			v2094 = v2183;
																			v2095 = v2184;
																			v2096 = v2185;
																			v2097 = v2186;
																			v2098 = v2187;
																			v2099 = v2352;
																			v2100 = v2351;
																			v2101 = v2188;
																			v2102 = v2350;
																			continue;
																		}
																	}
																	let v2357 = inverseSqrt(((((v2105 * v2105) + (v2106 * v2106)) + (v2107 * v2107)) + 1e-30f));
																	v2049 = v2109;
																	v2050 = (v2107 * v2357);
																	v2051 = (v2106 * v2357);
																	v2052 = (v2105 * v2357);
																	v2053 = select(select(max(sqrt(v2110), v1943), v1943, v2103), sqrt(v2104), v2108);
																}
																var v2358 = v1932;
																var v2359 = false;
																var v2360 = false;
																var v2361 = v1933;
																var v2362 = v1934;
																var v2363 = v1895;
																var v2364 = v1899;
																var v2365 = v1903;
																if (!((v1931 == 0u) & (v2053 <= 0f))) {
																	var v2366 = v1937;
																	var v2367 = v1936;
																	var v2368 = v1935;
																	var v2369 = v1934;
																	var v2370 = v1933;
																	var v2371 = true;
																	var v2372 = false;
																	var v2373 = v1932;
																	if (!(v2053 < min(v1270, v1932))) {
																		let v2374 = (v2053 - v1267);
																		var v2375 = v1903;
																		var v2376 = v1899;
																		var v2377 = v1895;
																		var v2378 = v1934;
																		var v2379 = v1933;
																		var v2380 = false;
																		var v2381 = false;
																		if (!(v1939 <= max(v2374, 0f))) {
																			var v2382 = v1933;
																			var v2383 = true;
																			var v2384 = false;
																			if (v1931 != 47u) {
																				v2382 = min((v1933 + (max(v2374, (v2053 * 0.5f)) / v1908)), 1f);
																				v2383 = false;
																				v2384 = true;
																			}
																			v2375 = v1937;
																			v2376 = v1936;
																			v2377 = v1935;
																			v2378 = v1933;
																			v2379 = v2382;
																			v2380 = v2383;
																			v2381 = v2384;
																		}
																		v2366 = v2375;
																		v2367 = v2376;
																		v2368 = v2377;
																		v2369 = v2378;
																		v2370 = v2379;
																		v2371 = v2380;
																		v2372 = v2381;
																		v2373 = v2053;
																	}
																	v2358 = v2373;
																	v2359 = v2372;
																	v2360 = v2371;
																	v2361 = v2370;
																	v2362 = v2369;
																	v2363 = v2368;
																	v2364 = v2367;
																	v2365 = v2366;
																}
																if (!v2359) {
																	v1919 = v2358;
																	v1920 = v2360;
																	v1921 = v2361;
																	v1922 = v2362;
																	v1923 = v2363;
																	v1924 = v2364;
																	v1925 = v2365;
																	v1926 = v2049;
																	v1927 = v2050;
																	v1928 = v2051;
																	v1929 = v2052;
																	v1930 = v2053;
																	break;
																}
																else {
																	v1912 = (v1931 + 1u);
																	v1913 = v2358;
																	v1914 = v2361;
																	v1915 = v2362;
																	v1916 = v2363;
																	v1917 = v2364;
																	v1918 = v2365;
																	continue;
																}
															}
															var v2385 = 1f;
															var v2386 = 0f;
															var v2387 = 0f;
															var v2388 = 0f;
															var v2389 = v1923;
															var v2390 = v1924;
															var v2391 = v1925;
															var v2392 = 0u;
															if v1920 {
																var v2393 = f32();
																var v2394 = f32();
																var v2395 = f32();
																var v2396 = f32();
																var v2397 = f32();
																var v2398 = f32();
																var v2399 = true;
																if (!(v1904 == 0f)) {
																	let v2400 = (v28 * (1f - v1921));
																	let v2401 = ((v1880 + (v1905 * v1921)) - (v1930 * v1929));
																	let v2402 = ((v1881 + (v1906 * v1921)) - (v1930 * v1928));
																	let v2403 = ((v1882 + (v1907 * v1921)) - (v1930 * v1927));
																	let v2404 = colliders_[v1482 + 2u];
																	let v2405 = bitcast<f32>(v2404.w);
																	let v2406 = (v2400 + v2405);
																	let v2407 = colliders_[v1482];
																	let v2408 = (v1926 * 3u);
																	let v2409 = v2407.z + v2408;
																	let v2410 = pool_[v2409 * 4u];
																	let v2411 = bitcast<f32>(v2410);
																	let v2412 = pool_[v2409 * 4u + 1u];
																	let v2413 = bitcast<f32>(v2412);
																	let v2414 = pool_[v2409 * 4u + 2u];
																	let v2415 = bitcast<f32>(v2414);
																	let v2416 = pool_[v2409 * 4u + 4u];
																	let v2417 = bitcast<f32>(v2416);
																	let v2418 = pool_[v2409 * 4u + 5u];
																	let v2419 = bitcast<f32>(v2418);
																	let v2420 = pool_[v2409 * 4u + 6u];
																	let v2421 = bitcast<f32>(v2420);
																	let v2422 = pool_[v2409 * 4u + 8u];
																	let v2423 = bitcast<f32>(v2422);
																	let v2424 = pool_[v2409 * 4u + 9u];
																	let v2425 = bitcast<f32>(v2424);
																	let v2426 = pool_[v2409 * 4u + 10u];
																	let v2427 = bitcast<f32>(v2426);
																	let v2428 = (!(v2406 == 0f));
																	var v2429 = v2411;
																	var v2430 = v2413;
																	var v2431 = v2415;
																	var v2432 = v2417;
																	var v2433 = v2419;
																	var v2434 = v2421;
																	var v2435 = v2423;
																	var v2436 = v2425;
																	var v2437 = v2427;
																	if v2428 {
																		let v2438 = colliders_[v1482 + 2u];
																		let v2439 = v2438.x + v2408;
																		let v2440 = pool_[v2439 * 4u];
																		let v2441 = pool_[v2439 * 4u + 1u];
																		let v2442 = pool_[v2439 * 4u + 2u];
																		let v2443 = pool_[v2439 * 4u + 4u];
																		let v2444 = pool_[v2439 * 4u + 5u];
																		let v2445 = pool_[v2439 * 4u + 6u];
																		let v2446 = pool_[v2439 * 4u + 8u];
																		let v2447 = pool_[v2439 * 4u + 9u];
																		let v2448 = pool_[v2439 * 4u + 10u];
																		v2429 = (v2411 - (v2406 * bitcast<f32>(v2440)));
																		v2430 = (v2413 - (v2406 * bitcast<f32>(v2441)));
																		v2431 = (v2415 - (v2406 * bitcast<f32>(v2442)));
																		v2432 = (v2417 - (v2406 * bitcast<f32>(v2443)));
																		v2433 = (v2419 - (v2406 * bitcast<f32>(v2444)));
																		v2434 = (v2421 - (v2406 * bitcast<f32>(v2445)));
																		v2435 = (v2423 - (v2406 * bitcast<f32>(v2446)));
																		v2436 = (v2425 - (v2406 * bitcast<f32>(v2447)));
																		v2437 = (v2427 - (v2406 * bitcast<f32>(v2448)));
																	}
																	let v2449 = colliders_[v1482 + 7u];
																	let v2450 = bitcast<f32>(v2449.y);
																	let v2451 = bitcast<f32>(v2449.z);
																	let v2452 = bitcast<f32>(v2449.w);
																	let v2453 = colliders_[v1482 + 8u];
																	let v2454 = bitcast<f32>(v2453.x);
																	let v2455 = bitcast<f32>(v2453.y);
																	let v2456 = bitcast<f32>(v2453.z);
																	let v2457 = bitcast<f32>(v2453.w);
																	let v2458 = colliders_[v1482 + 9u];
																	let v2459 = bitcast<f32>(v2458.x);
																	let v2460 = bitcast<f32>(v2458.y);
																	let v2461 = (((v2401 * v2450) + (v2402 * v2454)) + (v2403 * v2457));
																	let v2462 = (((v2401 * v2451) + (v2402 * v2455)) + (v2403 * v2459));
																	let v2463 = (((v2401 * v2452) + (v2402 * v2456)) + (v2403 * v2460));
																	let v2464 = (v2432 - v2429);
																	let v2465 = (v2433 - v2430);
																	let v2466 = (v2434 - v2431);
																	let v2467 = (v2435 - v2429);
																	let v2468 = (v2436 - v2430);
																	let v2469 = (v2437 - v2431);
																	let v2470 = ((v2465 * v2469) - (v2466 * v2468));
																	let v2471 = ((v2466 * v2467) - (v2464 * v2469));
																	let v2472 = ((v2464 * v2468) - (v2465 * v2467));
																	let v2473 = (v2429 - v2461);
																	let v2474 = (v2430 - v2462);
																	let v2475 = (v2431 - v2463);
																	let v2476 = (v2432 - v2461);
																	let v2477 = (v2433 - v2462);
																	let v2478 = (v2434 - v2463);
																	let v2479 = (v2435 - v2461);
																	let v2480 = (v2436 - v2462);
																	let v2481 = (v2437 - v2463);
																	let v2482 = max(((v2472 * ((v2476 * v2480) - (v2479 * v2477))) + ((v2470 * ((v2477 * v2481) - (v2480 * v2478))) + (v2471 * ((v2479 * v2478) - (v2476 * v2481))))), 1e-30f);
																	let v2483 = max(((v2472 * ((v2479 * v2474) - (v2473 * v2480))) + ((v2470 * ((v2480 * v2475) - (v2474 * v2481))) + (v2471 * ((v2473 * v2481) - (v2479 * v2475))))), 1e-30f);
																	let v2484 = max(((v2472 * ((v2473 * v2477) - (v2476 * v2474))) + ((v2470 * ((v2474 * v2478) - (v2477 * v2475))) + (v2471 * ((v2476 * v2475) - (v2473 * v2478))))), 1e-30f);
																	let v2485 = (1f / (v2484 + (v2482 + v2483)));
																	let v2486 = (v2482 * v2485);
																	let v2487 = (v2483 * v2485);
																	let v2488 = (v2484 * v2485);
																	let v2489 = colliders_[v1482 + 2u];
																	let v2490 = v2489.x + v2408;
																	let v2491 = pool_[v2490 * 4u];
																	let v2492 = bitcast<f32>(v2491);
																	let v2493 = pool_[v2490 * 4u + 1u];
																	let v2494 = bitcast<f32>(v2493);
																	let v2495 = pool_[v2490 * 4u + 2u];
																	let v2496 = bitcast<f32>(v2495);
																	let v2497 = pool_[v2490 * 4u + 4u];
																	let v2498 = bitcast<f32>(v2497);
																	let v2499 = pool_[v2490 * 4u + 5u];
																	let v2500 = bitcast<f32>(v2499);
																	let v2501 = pool_[v2490 * 4u + 6u];
																	let v2502 = bitcast<f32>(v2501);
																	let v2503 = pool_[v2490 * 4u + 8u];
																	let v2504 = bitcast<f32>(v2503);
																	let v2505 = pool_[v2490 * 4u + 9u];
																	let v2506 = bitcast<f32>(v2505);
																	let v2507 = pool_[v2490 * 4u + 10u];
																	let v2508 = bitcast<f32>(v2507);
																	let v2509 = ((v2504 * v2488) + ((v2492 * v2486) + (v2498 * v2487)));
																	let v2510 = ((v2506 * v2488) + ((v2494 * v2486) + (v2500 * v2487)));
																	let v2511 = ((v2508 * v2488) + ((v2496 * v2486) + (v2502 * v2487)));
																	let v2512 = colliders_[v1482 + 5u];
																	let v2513 = colliders_[v1482 + 6u];
																	let v2514 = (v2401 + (v2400 * (((bitcast<f32>(v2512.x) * v2509) + (bitcast<f32>(v2512.w) * v2510)) + (v2511 * bitcast<f32>(v2513.z)))));
																	let v2515 = (v2402 + (v2400 * (((bitcast<f32>(v2512.y) * v2509) + (bitcast<f32>(v2513.x) * v2510)) + (v2511 * bitcast<f32>(v2513.w)))));
																	let v2516 = (v2403 + (v2400 * (((bitcast<f32>(v2512.z) * v2509) + (bitcast<f32>(v2513.y) * v2510)) + (v2511 * bitcast<f32>(v2449.x)))));
																	var v2517 = v2411;
																	var v2518 = v2413;
																	var v2519 = v2415;
																	var v2520 = v2417;
																	var v2521 = v2419;
																	var v2522 = v2421;
																	var v2523 = v2423;
																	var v2524 = v2425;
																	var v2525 = v2427;
																	if v2428 {
																		v2517 = (v2411 - (v2406 * v2492));
																		v2518 = (v2413 - (v2406 * v2494));
																		v2519 = (v2415 - (v2406 * v2496));
																		v2520 = (v2417 - (v2406 * v2498));
																		v2521 = (v2419 - (v2406 * v2500));
																		v2522 = (v2421 - (v2406 * v2502));
																		v2523 = (v2423 - (v2406 * v2504));
																		v2524 = (v2425 - (v2406 * v2506));
																		v2525 = (v2427 - (v2406 * v2508));
																	}
																	let v2526 = (v2520 - v2517);
																	let v2527 = (v2521 - v2518);
																	let v2528 = (v2522 - v2519);
																	let v2529 = (v2523 - v2517);
																	let v2530 = (v2524 - v2518);
																	let v2531 = (v2525 - v2519);
																	let v2532 = ((v2527 * v2531) - (v2528 * v2530));
																	let v2533 = ((v2528 * v2529) - (v2526 * v2531));
																	let v2534 = ((v2526 * v2530) - (v2527 * v2529));
																	let v2535 = ((v2452 * v2534) + ((v2450 * v2532) + (v2451 * v2533)));
																	let v2536 = ((v2456 * v2534) + ((v2454 * v2532) + (v2455 * v2533)));
																	let v2537 = ((v2460 * v2534) + ((v2457 * v2532) + (v2459 * v2533)));
																	let v2538 = inverseSqrt((((v2537 * v2537) + ((v2535 * v2535) + (v2536 * v2536))) + 1e-30f));
																	let v2539 = (v2538 * v2535);
																	let v2540 = (v2538 * v2536);
																	let v2541 = (v2538 * v2537);
																	var v2542 = v2411;
																	var v2543 = v2413;
																	var v2544 = v2415;
																	var v2545 = v2417;
																	var v2546 = v2419;
																	var v2547 = v2421;
																	var v2548 = v2423;
																	var v2549 = v2425;
																	var v2550 = v2427;
																	if (!(v2405 == 0f)) {
																		v2542 = (v2411 - (v2405 * v2492));
																		v2543 = (v2413 - (v2405 * v2494));
																		v2544 = (v2415 - (v2405 * v2496));
																		v2545 = (v2417 - (v2405 * v2498));
																		v2546 = (v2419 - (v2405 * v2500));
																		v2547 = (v2421 - (v2405 * v2502));
																		v2548 = (v2423 - (v2405 * v2504));
																		v2549 = (v2425 - (v2405 * v2506));
																		v2550 = (v2427 - (v2405 * v2508));
																	}
																	let v2551 = (v2545 - v2542);
																	let v2552 = (v2546 - v2543);
																	let v2553 = (v2547 - v2544);
																	let v2554 = (v2548 - v2542);
																	let v2555 = (v2549 - v2543);
																	let v2556 = (v2550 - v2544);
																	let v2557 = ((v2552 * v2556) - (v2553 * v2555));
																	let v2558 = ((v2553 * v2554) - (v2551 * v2556));
																	let v2559 = ((v2551 * v2555) - (v2552 * v2554));
																	let v2560 = ((v2452 * v2559) + ((v2450 * v2557) + (v2451 * v2558)));
																	let v2561 = ((v2456 * v2559) + ((v2454 * v2557) + (v2455 * v2558)));
																	let v2562 = ((v2460 * v2559) + ((v2457 * v2557) + (v2459 * v2558)));
																	let v2563 = inverseSqrt((((v2562 * v2562) + ((v2560 * v2560) + (v2561 * v2561))) + 1e-30f));
																	let v2564 = (v2563 * v2560);
																	let v2565 = (v2563 * v2561);
																	let v2566 = (v2563 * v2562);
																	let v2567 = ((v2540 * v2566) - (v2541 * v2565));
																	let v2568 = ((v2541 * v2564) - (v2539 * v2566));
																	let v2569 = ((v2539 * v2565) - (v2540 * v2564));
																	let v2570 = ((v1927 * v2568) - (v1928 * v2569));
																	let v2571 = ((v1929 * v2569) - (v1927 * v2567));
																	let v2572 = ((v1928 * v2567) - (v1929 * v2568));
																	let v2573 = (1f / max((((v2541 * v2566) + ((v2539 * v2564) + (v2540 * v2565))) + 1f), 0.001f));
																	let v2574 = ((v1929 + v2570) + (((v2568 * v2572) - (v2569 * v2571)) * v2573));
																	let v2575 = ((v1928 + v2571) + (((v2569 * v2570) - (v2567 * v2572)) * v2573));
																	let v2576 = ((v1927 + v2572) + (((v2567 * v2571) - (v2568 * v2570)) * v2573));
																	let v2577 = inverseSqrt((((v2576 * v2576) + ((v2574 * v2574) + (v2575 * v2575))) + 1e-30f));
																	let v2578 = (v2577 * v2574);
																	let v2579 = (v2577 * v2575);
																	let v2580 = (v2577 * v2576);
																	let v2581 = max(min(v1267, v1919), v1930);
																	v2393 = (v2516 + (v2581 * v2580));
																	v2394 = (v2515 + (v2581 * v2579));
																	v2395 = (v2514 + (v2581 * v2578));
																	v2396 = v2580;
																	v2397 = v2579;
																	v2398 = v2578;
																	v2399 = false;
																}
																var v2582 = v2393;
																var v2583 = v2394;
																var v2584 = v2395;
																var v2585 = v2396;
																var v2586 = v2397;
																var v2587 = v2398;
																if v2399 {
																	let v2588 = (v1930 < v1919);
																	v2582 = (v1882 + (v1907 * v1922));
																	v2583 = (v1881 + (v1906 * v1922));
																	v2584 = (v1880 + (v1905 * v1922));
																	v2585 = select(0f, v1927, v2588);
																	v2586 = select(0f, v1928, v2588);
																	v2587 = select(0f, v1929, v2588);
																}
																v2385 = v1922;
																v2386 = v2587;
																v2387 = v2586;
																v2388 = v2585;
																v2389 = v2584;
																v2390 = v2583;
																v2391 = v2582;
																v2392 = v1926;
															}
															var v2589 = v1426;
															var v2590 = v1427;
															var v2591 = v1428;
															var v2592 = v1429;
															var v2593 = v1430;
															var v2594 = v1431;
															var v2595 = v1432;
															var v2596 = v1433;
															var v2597 = v1434;
															if (!(v2385 >= v1433)) {
																v2589 = v2392;
																v2590 = (v1887 + (((v1894 * v2389) + (v1898 * v2390)) + (v1902 * v2391)));
																v2591 = (v1886 + (((v1892 * v2389) + (v1897 * v2390)) + (v1901 * v2391)));
																v2592 = (v1884 + (((v1891 * v2389) + (v1896 * v2390)) + (v1900 * v2391)));
																v2593 = (((v1894 * v2386) + (v1898 * v2387)) + (v1902 * v2388));
																v2594 = (((v1892 * v2386) + (v1897 * v2387)) + (v1901 * v2388));
																v2595 = (((v1891 * v2386) + (v1896 * v2387)) + (v1900 * v2388));
																v2596 = v2385;
																v2597 = v1435;
															}
															v1864 = v2589;
															v1865 = v2590;
															v1866 = v2591;
															v1867 = v2592;
															v1868 = v2593;
															v1869 = v2594;
															v1870 = v2595;
															v1871 = v2596;
															v1872 = v2597;
														}
														v1831 = v1864;
														v1832 = v1865;
														v1833 = v1866;
														v1834 = v1867;
														v1835 = v1868;
														v1836 = v1869;
														v1837 = v1870;
														v1838 = v1871;
														v1839 = v1872;
													}
													v1473 = v1839;
													v1474 = v1838;
													v1475 = v1837;
													v1476 = v1836;
													v1477 = v1835;
													v1478 = v1834;
													v1479 = v1833;
													v1480 = v1832;
													v1481 = v1831;
												}
												let v2598 = (v1425 + 1u);
												if (v2598 == v1365) {
													v1416 = v1473;
													v1417 = v1474;
													v1418 = v1475;
													v1419 = v1476;
													v1420 = v1477;
													v1421 = v1478;
													v1422 = v1479;
													v1423 = v1480;
													v1424 = v1481;
													break;
												}
												else {
													v1406 = v2598;
													v1407 = v1481;
													v1408 = v1480;
													v1409 = v1479;
													v1410 = v1478;
													v1411 = v1477;
													v1412 = v1476;
													v1413 = v1475;
													v1414 = v1474;
													v1415 = v1473;
													continue;
												}
											}
											v1396 = v1424;
											v1397 = v1423;
											v1398 = v1422;
											v1399 = v1421;
											v1400 = v1420;
											v1401 = v1419;
											v1402 = v1418;
											v1403 = v1417;
											v1404 = v1416;
										}
										var v2599 = u32();
										var v2600 = u32();
										var v2601 = f32();
										var v2602 = true;
										if (v1363 != 0u) {
											let v2603 = (v1363 + 4294967295u);
											let v2604 = stack[v2603 * 2u + 64u];
											let v2605 = stack[v2603 * 2u + 65u];
											v2599 = v2603;
											v2600 = v2604;
											v2601 = bitcast<f32>(v2605);
											v2602 = false;
										}
										if v2602 {
											v1340 = v1396;
											v1341 = v1397;
											v1342 = v1398;
											v1343 = v1399;
											v1344 = v1400;
											v1345 = v1401;
											v1346 = v1402;
											v1347 = v1404;
											break;
										}
										else {
											v1328 = v1404;
											v1329 = v1403;
											v1330 = v1402;
											v1331 = v1401;
											v1332 = v1400;
											v1333 = v1399;
											v1334 = v1398;
											v1335 = v1397;
											v1336 = v1396;
											v1337 = v2601;
											v1338 = v2600;
											v1339 = v2599;
											continue;
										}
									}
									v1312 = ((((v1340 << 12u) | v1347) >> 12u) * 3u);
									v1313 = v1341;
									v1314 = v1342;
									v1315 = v1343;
									v1316 = v1344;
									v1317 = v1345;
									v1318 = v1346;
									v1319 = v1347;
								}
								v1301 = v1319;
								v1302 = v1318;
								v1303 = v1317;
								v1304 = v1316;
								v1305 = v1315;
								v1306 = v1314;
								v1307 = v1313;
								v1308 = v1312;
							}
							var v2606 = 2u;
							var v2607 = false;
							var v2608 = v1288;
							var v2609 = v1289;
							var v2610 = v1290;
							var v2611 = v1291;
							var v2612 = v1292;
							var v2613 = v1293;
							var v2614 = v1294;
							if (v1301 != 4294967295u) {
								let v2615 = (v1301 & 4095u);
								let v2616 = v25 + v2615 * 27u;
								let v2617 = colliders_[v2616 + 22u];
								let v2618 = colliders_[v2616 + 23u];
								let v2619 = bitcast<f32>(v2618.y);
								let v2620 = bitcast<f32>(v2618.z);
								let v2621 = bitcast<f32>(v2618.w);
								let v2622 = colliders_[v2616 + 21u];
								let v2623 = (v1305 - bitcast<f32>(v2622.w));
								let v2624 = (v1306 - bitcast<f32>(v2617.x));
								let v2625 = (v1307 - bitcast<f32>(v2617.y));
								let v2626 = (bitcast<f32>(v2617.z) + ((v2620 * v2625) - (v2621 * v2624)));
								let v2627 = (bitcast<f32>(v2617.w) + ((v2621 * v2623) - (v2619 * v2625)));
								let v2628 = (bitcast<f32>(v2618.x) + ((v2619 * v2624) - (v2620 * v2623)));
								let v2629 = colliders_[v2616 + 2u];
								var v2630 = 0f;
								var v2631 = 0f;
								var v2632 = 0f;
								if (!(bitcast<f32>(v2629.z) == 0f)) {
									let v2633 = colliders_[v2616 + 19u];
									let v2634 = bitcast<f32>(v2633.z);
									let v2635 = bitcast<f32>(v2633.w);
									let v2636 = colliders_[v2616 + 20u];
									let v2637 = bitcast<f32>(v2636.x);
									let v2638 = (((v2623 * v2634) + (v2624 * v2635)) + (v2625 * v2637));
									let v2639 = bitcast<f32>(v2636.y);
									let v2640 = bitcast<f32>(v2636.z);
									let v2641 = bitcast<f32>(v2636.w);
									let v2642 = (((v2623 * v2639) + (v2624 * v2640)) + (v2625 * v2641));
									let v2643 = colliders_[v2616 + 21u];
									let v2644 = bitcast<f32>(v2643.x);
									let v2645 = bitcast<f32>(v2643.y);
									let v2646 = bitcast<f32>(v2643.z);
									let v2647 = (((v2623 * v2644) + (v2624 * v2645)) + (v2625 * v2646));
									let v2648 = colliders_[v2616 + 2u];
									let v2649 = bitcast<f32>(v2648.w);
									let v2650 = colliders_[v2616];
									let v2651 = v2650.z + v1308;
									let v2652 = pool_[v2651 * 4u];
									let v2653 = bitcast<f32>(v2652);
									let v2654 = pool_[v2651 * 4u + 1u];
									let v2655 = bitcast<f32>(v2654);
									let v2656 = pool_[v2651 * 4u + 2u];
									let v2657 = bitcast<f32>(v2656);
									let v2658 = pool_[v2651 * 4u + 4u];
									let v2659 = bitcast<f32>(v2658);
									let v2660 = pool_[v2651 * 4u + 5u];
									let v2661 = bitcast<f32>(v2660);
									let v2662 = pool_[v2651 * 4u + 6u];
									let v2663 = bitcast<f32>(v2662);
									let v2664 = pool_[v2651 * 4u + 8u];
									let v2665 = bitcast<f32>(v2664);
									let v2666 = pool_[v2651 * 4u + 9u];
									let v2667 = bitcast<f32>(v2666);
									let v2668 = pool_[v2651 * 4u + 10u];
									let v2669 = bitcast<f32>(v2668);
									var v2670 = v2653;
									var v2671 = v2655;
									var v2672 = v2657;
									var v2673 = v2659;
									var v2674 = v2661;
									var v2675 = v2663;
									var v2676 = v2665;
									var v2677 = v2667;
									var v2678 = v2669;
									if (!(v2649 == 0f)) {
										let v2679 = colliders_[v2616 + 2u];
										let v2680 = v2679.x + v1308;
										let v2681 = pool_[v2680 * 4u];
										let v2682 = pool_[v2680 * 4u + 1u];
										let v2683 = pool_[v2680 * 4u + 2u];
										let v2684 = pool_[v2680 * 4u + 4u];
										let v2685 = pool_[v2680 * 4u + 5u];
										let v2686 = pool_[v2680 * 4u + 6u];
										let v2687 = pool_[v2680 * 4u + 8u];
										let v2688 = pool_[v2680 * 4u + 9u];
										let v2689 = pool_[v2680 * 4u + 10u];
										v2670 = (v2653 - (v2649 * bitcast<f32>(v2681)));
										v2671 = (v2655 - (v2649 * bitcast<f32>(v2682)));
										v2672 = (v2657 - (v2649 * bitcast<f32>(v2683)));
										v2673 = (v2659 - (v2649 * bitcast<f32>(v2684)));
										v2674 = (v2661 - (v2649 * bitcast<f32>(v2685)));
										v2675 = (v2663 - (v2649 * bitcast<f32>(v2686)));
										v2676 = (v2665 - (v2649 * bitcast<f32>(v2687)));
										v2677 = (v2667 - (v2649 * bitcast<f32>(v2688)));
										v2678 = (v2669 - (v2649 * bitcast<f32>(v2689)));
									}
									let v2690 = colliders_[v2616 + 7u];
									let v2691 = colliders_[v2616 + 8u];
									let v2692 = colliders_[v2616 + 9u];
									let v2693 = (((v2638 * bitcast<f32>(v2690.y)) + (v2642 * bitcast<f32>(v2691.x))) + (v2647 * bitcast<f32>(v2691.w)));
									let v2694 = (((v2638 * bitcast<f32>(v2690.z)) + (v2642 * bitcast<f32>(v2691.y))) + (v2647 * bitcast<f32>(v2692.x)));
									let v2695 = (((v2638 * bitcast<f32>(v2690.w)) + (v2642 * bitcast<f32>(v2691.z))) + (v2647 * bitcast<f32>(v2692.y)));
									let v2696 = (v2673 - v2670);
									let v2697 = (v2674 - v2671);
									let v2698 = (v2675 - v2672);
									let v2699 = (v2676 - v2670);
									let v2700 = (v2677 - v2671);
									let v2701 = (v2678 - v2672);
									let v2702 = ((v2697 * v2701) - (v2698 * v2700));
									let v2703 = ((v2698 * v2699) - (v2696 * v2701));
									let v2704 = ((v2696 * v2700) - (v2697 * v2699));
									let v2705 = (v2670 - v2693);
									let v2706 = (v2671 - v2694);
									let v2707 = (v2672 - v2695);
									let v2708 = (v2673 - v2693);
									let v2709 = (v2674 - v2694);
									let v2710 = (v2675 - v2695);
									let v2711 = (v2676 - v2693);
									let v2712 = (v2677 - v2694);
									let v2713 = (v2678 - v2695);
									let v2714 = max(((v2704 * ((v2708 * v2712) - (v2711 * v2709))) + ((v2702 * ((v2709 * v2713) - (v2712 * v2710))) + (v2703 * ((v2711 * v2710) - (v2708 * v2713))))), 1e-30f);
									let v2715 = max(((v2704 * ((v2711 * v2706) - (v2705 * v2712))) + ((v2702 * ((v2712 * v2707) - (v2706 * v2713))) + (v2703 * ((v2705 * v2713) - (v2711 * v2707))))), 1e-30f);
									let v2716 = max(((v2704 * ((v2705 * v2709) - (v2708 * v2706))) + ((v2702 * ((v2706 * v2710) - (v2709 * v2707))) + (v2703 * ((v2708 * v2707) - (v2705 * v2710))))), 1e-30f);
									let v2717 = (1f / (v2716 + (v2714 + v2715)));
									let v2718 = (v2714 * v2717);
									let v2719 = (v2715 * v2717);
									let v2720 = (v2716 * v2717);
									let v2721 = colliders_[v2616 + 2u];
									let v2722 = v2721.x + v1308;
									let v2723 = pool_[v2722 * 4u];
									let v2724 = pool_[v2722 * 4u + 1u];
									let v2725 = pool_[v2722 * 4u + 2u];
									let v2726 = pool_[v2722 * 4u + 4u];
									let v2727 = pool_[v2722 * 4u + 5u];
									let v2728 = pool_[v2722 * 4u + 6u];
									let v2729 = pool_[v2722 * 4u + 8u];
									let v2730 = pool_[v2722 * 4u + 9u];
									let v2731 = pool_[v2722 * 4u + 10u];
									let v2732 = ((bitcast<f32>(v2729) * v2720) + ((bitcast<f32>(v2723) * v2718) + (bitcast<f32>(v2726) * v2719)));
									let v2733 = ((bitcast<f32>(v2730) * v2720) + ((bitcast<f32>(v2724) * v2718) + (bitcast<f32>(v2727) * v2719)));
									let v2734 = ((bitcast<f32>(v2731) * v2720) + ((bitcast<f32>(v2725) * v2718) + (bitcast<f32>(v2728) * v2719)));
									let v2735 = colliders_[v2616 + 5u];
									let v2736 = colliders_[v2616 + 6u];
									let v2737 = (((bitcast<f32>(v2735.x) * v2732) + (bitcast<f32>(v2735.w) * v2733)) + (v2734 * bitcast<f32>(v2736.z)));
									let v2738 = (((bitcast<f32>(v2735.y) * v2732) + (bitcast<f32>(v2736.x) * v2733)) + (v2734 * bitcast<f32>(v2736.w)));
									let v2739 = (((bitcast<f32>(v2735.z) * v2732) + (bitcast<f32>(v2736.y) * v2733)) + (v2734 * bitcast<f32>(v2690.x)));
									v2630 = (((v2637 * v2737) + (v2641 * v2738)) + (v2646 * v2739));
									v2631 = (((v2635 * v2737) + (v2640 * v2738)) + (v2645 * v2739));
									v2632 = (((v2634 * v2737) + (v2639 * v2738)) + (v2644 * v2739));
								}
								let v2740 = (v1290 - (v2626 + v2632));
								let v2741 = (v1289 - (v2627 + v2631));
								let v2742 = (v1288 - (v2628 + v2630));
								let v2743 = (((v1302 * v2740) + (v1303 * v2741)) + (v1304 * v2742));
								var v2744 = v1288;
								var v2745 = v1289;
								var v2746 = v1290;
								if (!(v2743 >= 0f)) {
									let v2747 = colliders_[v2616 + 24u];
									let v2748 = ((max(bitcast<f32>(v2747.y), 0f) + 1f) * (-v2743));
									let v2749 = (v2740 - (v1302 * v2743));
									let v2750 = (v2741 - (v1303 * v2743));
									let v2751 = (v2742 - (v1304 * v2743));
									let v2752 = (max(bitcast<f32>(v2747.x), 0f) * v2748);
									let v2753 = ((v2751 * v2751) + ((v2749 * v2749) + (v2750 * v2750)));
									var v2754 = v2749;
									var v2755 = v2750;
									var v2756 = v2751;
									if (v2753 > (v2752 * v2752)) {
										let v2757 = (v2752 * inverseSqrt(v2753));
										v2754 = (v2749 * v2757);
										v2755 = (v2750 * v2757);
										v2756 = (v2751 * v2757);
									}
									let v2758 = ((v1302 * v2748) - v2754);
									let v2759 = ((v1303 * v2748) - v2755);
									let v2760 = ((v1304 * v2748) - v2756);
									let v2761 = (v1290 + v2758);
									let v2762 = (v1289 + v2759);
									let v2763 = (v1288 + v2760);
									let v2764 = (v1257 * v2758);
									let v2765 = (v1257 * v2759);
									let v2766 = (v1257 * v2760);
									let v2767 = colliders_[v2616 + 24u];
									let v2768 = bitcast<f32>(v2767.z);
									if (!(v2768 == 0f)) {
										if (!((((v2764 * v2764) + (v2765 * v2765)) + (v2766 * v2766)) == 0f)) {
											let v2769 = (1f / v2768);
											let v2770 = (v2769 * ((v2625 * v2765) - (v2624 * v2766)));
											let v2771 = (v2769 * ((v2623 * v2766) - (v2625 * v2764)));
											let v2772 = (v2769 * ((v2624 * v2764) - (v2623 * v2765)));
											let v2773 = v29 * 2u + v2615 * 31u;
											let v2774 = wide_from_float(min(max((v2764 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2775 = u32(atomicAdd(&impulse_sums_[v2773 * 2u], u32(v2774.x)));
											let v2776 = (u32((v2775 > (v2774.x ^ 4294967295u))) + vec2u(v2774.y >> 0u, 0u).x);
											if (v2776 != 0u) {
												atomicAdd(&impulse_sums_[v2773 * 2u + 1u], u32(v2776));
											}
											let v2777 = wide_from_float(min(max((v2765 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2778 = u32(atomicAdd(&impulse_sums_[v2773 * 2u + 2u], u32(v2777.x)));
											let v2779 = (u32((v2778 > (v2777.x ^ 4294967295u))) + vec2u(v2777.y >> 0u, 0u).x);
											if (v2779 != 0u) {
												atomicAdd(&impulse_sums_[v2773 * 2u + 3u], u32(v2779));
											}
											let v2780 = wide_from_float(min(max((v2766 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2781 = u32(atomicAdd(&impulse_sums_[v2773 * 2u + 4u], u32(v2780.x)));
											let v2782 = (u32((v2781 > (v2780.x ^ 4294967295u))) + vec2u(v2780.y >> 0u, 0u).x);
											if (v2782 != 0u) {
												atomicAdd(&impulse_sums_[v2773 * 2u + 5u], u32(v2782));
											}
											let v2783 = wide_from_float(min(max((v2770 * 16777216f), (-1e+15f)), 1e+15f));
											let v2784 = u32(atomicAdd(&impulse_sums_[v2773 * 2u + 6u], u32(v2783.x)));
											let v2785 = (u32((v2784 > (v2783.x ^ 4294967295u))) + vec2u(v2783.y >> 0u, 0u).x);
											if (v2785 != 0u) {
												atomicAdd(&impulse_sums_[v2773 * 2u + 7u], u32(v2785));
											}
											let v2786 = wide_from_float(min(max((v2771 * 16777216f), (-1e+15f)), 1e+15f));
											let v2787 = u32(atomicAdd(&impulse_sums_[v2773 * 2u + 8u], u32(v2786.x)));
											let v2788 = (u32((v2787 > (v2786.x ^ 4294967295u))) + vec2u(v2786.y >> 0u, 0u).x);
											if (v2788 != 0u) {
												atomicAdd(&impulse_sums_[v2773 * 2u + 9u], u32(v2788));
											}
											let v2789 = wide_from_float(min(max((v2772 * 16777216f), (-1e+15f)), 1e+15f));
											let v2790 = u32(atomicAdd(&impulse_sums_[v2773 * 2u + 10u], u32(v2789.x)));
											let v2791 = (u32((v2790 > (v2789.x ^ 4294967295u))) + vec2u(v2789.y >> 0u, 0u).x);
											if (v2791 != 0u) {
												atomicAdd(&impulse_sums_[v2773 * 2u + 11u], u32(v2791));
											}
										}
									}
									v2744 = v2763;
									v2745 = v2762;
									v2746 = v2761;
								}
								let v2792 = v25 + v1301 * 27u;
								let v2793 = colliders_[v2792 + 22u];
								let v2794 = bitcast<f32>(v2793.z);
								let v2795 = bitcast<f32>(v2793.w);
								let v2796 = colliders_[v2792 + 23u];
								let v2797 = bitcast<f32>(v2796.x);
								let v2798 = bitcast<f32>(v2796.y);
								let v2799 = bitcast<f32>(v2796.z);
								let v2800 = bitcast<f32>(v2796.w);
								let v2801 = colliders_[v2792 + 2u];
								let v2802 = colliders_[v2792 + 24u];
								let v2803 = ((v2802.w == 4294967295u) & ((bitcast<f32>(v2801.z) + ((((v2794 * v2794) + (v2795 * v2795)) + (v2797 * v2797)) + (((v2798 * v2798) + (v2799 * v2799)) + (v2800 * v2800)))) == 0f));
								var v2804 = 1u;
								var v2805 = false;
								var v2806 = v1294;
								if (!v2803) {
									let v2807 = colliders_[v2792 + 26u];
									let v2808 = bitcast<f32>(v2807.y);
									let v2809 = bitcast<f32>(v2807.z);
									let v2810 = bitcast<f32>(v2807.w);
									let v2811 = (((v2808 * v2808) + (v2809 * v2809)) + (v2810 * v2810));
									var v2812 = 1u;
									var v2813 = false;
									var v2814 = v1294;
									if (!((v2811 > 0f) & (sqrt(v2811) == 3e+38f))) {
										v2812 = 0u;
										v2813 = true;
										v2814 = v1301;
									}
									v2804 = v2812;
									v2805 = v2813;
									v2806 = v2814;
								}
								v2606 = v2804;
								v2607 = v2805;
								v2608 = v2744;
								v2609 = v2745;
								v2610 = v2746;
								v2611 = v1307;
								v2612 = v1306;
								v2613 = v1305;
								v2614 = v2806;
							}
							var v2815 = u32();
							var v2816 = v2606;
							var v2817 = true;
							if v2607 {
								let v2818 = (v1287 + 1u);
								v2815 = v2818;
								v2816 = 2u;
								v2817 = (v2818 == 4u);
							}
							if v2817 {
								v1279 = v2816;
								v1280 = v2608;
								v1281 = v2609;
								v1282 = v2610;
								v1283 = v2611;
								v1284 = v2612;
								v1285 = v2613;
								v1286 = v2614;
								break;
							}
							else {
								v1271 = v2815;
								v1272 = v2608;
								v1273 = v2609;
								v1274 = v2610;
								v1275 = v2611;
								v1276 = v2612;
								v1277 = v2613;
								v1278 = v2614;
								continue;
							}
						}
						var v2819 = v1280;
						var v2820 = v1281;
						var v2821 = v1282;
						var v2822 = v1283;
						var v2823 = v1284;
						var v2824 = v1285;
						if (!select((v1286 == 4294967295u), true, (v1279 != 2u))) {
							var v2825 = v1280;
							var v2826 = v1281;
							var v2827 = v1282;
							var v2828 = v1283;
							var v2829 = v1284;
							var v2830 = v1285;
							if v38 {
								var v2831 = v55;
								var v2832 = v54;
								var v2833 = v53;
								var v2834 = v62;
								var v2835 = v63;
								var v2836 = v64;
								var v2837 = v71;
								var v2838 = v72;
								var v2839 = v73;
								if v105 {
									v2831 = v144;
									v2832 = v143;
									v2833 = v142;
									v2834 = v145;
									v2835 = v146;
									v2836 = v147;
									v2837 = v148;
									v2838 = v149;
									v2839 = v150;
								}
								let v2840 = (v1285 - v108);
								let v2841 = (v1284 - v109);
								let v2842 = (v1283 - v110);
								let v2843 = ((v2842 * v2831) + ((v2841 * v2832) + (v2840 * v2833)));
								let v2844 = (((v2840 * v2834) + (v2841 * v2835)) + (v2842 * v2836));
								let v2845 = (((v2840 * v2837) + (v2841 * v2838)) + (v2842 * v2839));
								let v2846 = max((v89 - v1267), 0f);
								let v2847 = max((v90 - v1267), 0f);
								let v2848 = max((v91 - v1267), 0f);
								let v2849 = min(max(v2843, (-v2846)), v2846);
								let v2850 = min(max(v2844, (-v2847)), v2847);
								let v2851 = min(max(v2845, (-v2848)), v2848);
								let v2852 = (v2849 == v2843);
								let v2853 = (v2850 == v2844);
								let v2854 = (v2851 == v2845);
								var v2855 = v1280;
								var v2856 = v1281;
								var v2857 = v1282;
								var v2858 = v1283;
								var v2859 = v1284;
								var v2860 = v1285;
								if (!((v2852 & v2853) & v2854)) {
									let v2861 = (((v2833 * v2849) + (v2834 * v2850)) + (v2837 * v2851));
									let v2862 = (((v2832 * v2849) + (v2835 * v2850)) + (v2838 * v2851));
									let v2863 = (((v2831 * v2849) + (v2836 * v2850)) + (v2839 * v2851));
									let v2864 = (v83 + ((v42 * v2863) - (v43 * v2862)));
									let v2865 = (v84 + ((v43 * v2861) - (v41 * v2863)));
									let v2866 = (v85 + ((v41 * v2862) - (v42 * v2861)));
									let v2867 = (v1282 - v2864);
									let v2868 = (v1281 - v2865);
									let v2869 = (v1280 - v2866);
									let v2870 = (select((-0f), 1f, v2852) * ((v2831 * v2869) + ((v2833 * v2867) + (v2832 * v2868))));
									let v2871 = (select((-0f), 1f, v2853) * ((v2836 * v2869) + ((v2834 * v2867) + (v2835 * v2868))));
									let v2872 = (select((-0f), 1f, v2854) * ((v2839 * v2869) + ((v2837 * v2867) + (v2838 * v2868))));
									v2855 = (v2866 + ((v2839 * v2872) + ((v2831 * v2870) + (v2836 * v2871))));
									v2856 = (v2865 + ((v2838 * v2872) + ((v2832 * v2870) + (v2835 * v2871))));
									v2857 = (v2864 + ((v2837 * v2872) + ((v2833 * v2870) + (v2834 * v2871))));
									v2858 = (v110 + v2863);
									v2859 = (v109 + v2862);
									v2860 = (v108 + v2861);
								}
								v2825 = v2855;
								v2826 = v2856;
								v2827 = v2857;
								v2828 = v2858;
								v2829 = v2859;
								v2830 = v2860;
							}
							v2819 = v2825;
							v2820 = v2826;
							v2821 = v2827;
							v2822 = v2828;
							v2823 = v2829;
							v2824 = v2830;
						}
						v1261 = v2819;
						v1262 = v2820;
						v1263 = v2821;
						v1264 = v2822;
						v1265 = v2823;
						v1266 = v2824;
					}
					let v2873 = (v831 * 1.1f);
					var v2874 = v1263;
					var v2875 = v1262;
					var v2876 = v1261;
					if v190 {
						let v2877 = contacts_[v164];
						var v2878 = v1261;
						var v2879 = v1262;
						var v2880 = v1263;
						if (!(bitcast<f32>(v2877.w) > v2873)) {
							var v2881 = 0f;
							var v2882 = 0f;
							var v2883 = 0f;
							var v2884 = 0f;
							var v2885 = 0f;
							var v2886 = 0f;
							var v2887 = 0f;
							var v2888 = 0f;
							var v2889 = 0f;
							var v2890 = 0f;
							var v2891 = 0f;
							var v2892 = 0f;
							var v2893 = 0u;
							if v38 {
								var v2894 = v55;
								var v2895 = v54;
								var v2896 = v53;
								var v2897 = v62;
								var v2898 = v63;
								var v2899 = v64;
								var v2900 = v71;
								var v2901 = v72;
								var v2902 = v73;
								if v45 {
									v2894 = v133;
									v2895 = v132;
									v2896 = v131;
									v2897 = v134;
									v2898 = v135;
									v2899 = v136;
									v2900 = v137;
									v2901 = v138;
									v2902 = v139;
								}
								let v2903 = ((v384 * v2894) + ((v383 * v2895) + (v382 * v2896)));
								let v2904 = (((v382 * v2897) + (v383 * v2898)) + (v384 * v2899));
								let v2905 = (((v382 * v2900) + (v383 * v2901)) + (v384 * v2902));
								let v2906 = (v89 - v2873);
								let v2907 = (v90 - v2873);
								let v2908 = (v91 - v2873);
								let v2909 = (((select(0u, 2u, (v2905 > v2908)) | u32((v2905 < (-v2908)))) << 4u) | (((select(0u, 2u, (v2904 > v2907)) | u32((v2904 < (-v2907)))) << 2u) | (select(0u, 2u, (v2903 > v2906)) | u32((v2903 < (-v2906))))));
								v2881 = v2896;
								v2882 = v2895;
								v2883 = v2894;
								v2884 = v2897;
								v2885 = v2898;
								v2886 = v2899;
								v2887 = v2900;
								v2888 = v2901;
								v2889 = v2902;
								v2890 = v2903;
								v2891 = v2904;
								v2892 = v2905;
								v2893 = v2909;
							}
							let v2910 = (v2893 != 0u);
							var v2911 = 0u;
							var v2912 = false;
							var v2913 = 0u;
							var v2914 = u32();
							var v2915 = bool();
							loop {
								let v2916 = v2911;
								let v2917 = v2912;
								let v2918 = v2913;
								let v2919 = v164 + (v2916 * v163) * 2u;
								let v2920 = contacts_[v2919];
								let v2921 = bitcast<f32>(v2920.x);
								let v2922 = bitcast<f32>(v2920.y);
								let v2923 = bitcast<f32>(v2920.z);
								let v2924 = bitcast<f32>(v2920.w);
								let v2925 = contacts_[v2919 + 1u];
								var v2926 = v2917;
								var v2927 = v2918;
								if v2910 {
									var v2928 = v2893;
									var v2929 = v2917;
									var v2930 = v2918;
									var v2931 = u32();
									var v2932 = bool();
									loop {
										let v2933 = v2928;
										let v2934 = v2929;
										let v2935 = v2930;
										let v2936 = countTrailingZeros(v2933);
										let v2937 = select(0f, 1f, (v2936 < 2u));
										let v2938 = select(0f, 1f, ((v2936 & 30u) == 2u));
										let v2939 = select(0f, 1f, (v2936 > 3u));
										let v2940 = ((v2936 & 1u) == 0u);
										let v2941 = select((-v2939), v2939, v2940);
										let v2942 = select((-v2938), v2938, v2940);
										let v2943 = select((-v2937), v2937, v2940);
										let v2944 = ((v2923 * ((v2889 * v2941) + ((v2883 * v2943) + (v2886 * v2942)))) + ((v2921 * ((v2887 * v2941) + ((v2881 * v2943) + (v2884 * v2942)))) + (v2922 * ((v2888 * v2941) + ((v2882 * v2943) + (v2885 * v2942))))));
										let v2945 = ((v2944 < (-0.05f)) & (max(v2924, (((v91 * v2939) + ((v89 * v2937) + (v90 * v2938))) + ((v2892 * v2941) + ((v2890 * v2943) + (v2891 * v2942))))) < v2873));
										let v2946 = select(v2935, v2925.w, v2945);
										let v2947 = select(v2934, true, v2945);
										let v2948 = ((v2933 + 4294967295u) & v2933);
										if (v2948 == 0u) {
											v2931 = v2946;
											v2932 = v2947;
											break;
										}
										else {
											v2928 = v2948;
											v2929 = v2947;
											v2930 = v2946;
											continue;
										}
									}
									v2926 = v2932;
									v2927 = v2931;
								}
								var v2949 = 0u;
								var v2950 = v2926;
								var v2951 = v2927;
								var v2952 = u32();
								var v2953 = bool();
								loop {
									let v2954 = v2949;
									let v2955 = v2950;
									let v2956 = v2951;
									let v2957 = v164 + (v2954 * v163) * 2u;
									let v2958 = contacts_[v2957];
									let v2959 = (((((v2921 * bitcast<f32>(v2958.x)) + (v2922 * bitcast<f32>(v2958.y))) + (v2923 * bitcast<f32>(v2958.z))) < (-0.05f)) & (max(v2924, bitcast<f32>(v2958.w)) < v2873));
									let v2960 = select(v2956, v2925.w, v2959);
									let v2961 = select(v2955, true, v2959);
									let v2962 = (v2954 + 1u);
									if (v2962 == v161) {
										v2952 = v2960;
										v2953 = v2961;
										break;
									}
									else {
										v2949 = v2962;
										v2950 = v2961;
										v2951 = v2960;
										continue;
									}
								}
								let v2963 = (v2916 + 1u);
								if (v2963 == v161) {
									v2914 = v2952;
									v2915 = v2953;
									break;
								}
								else {
									v2911 = v2963;
									v2912 = v2953;
									v2913 = v2952;
									continue;
								}
							}
							var v2964 = v1261;
							var v2965 = v1262;
							var v2966 = v1263;
							if v2915 {
								let v2967 = (v2914 & 4095u);
								let v2968 = v25 + v2967 * 27u;
								let v2969 = colliders_[v2968 + 22u];
								let v2970 = colliders_[v2968 + 23u];
								let v2971 = bitcast<f32>(v2970.y);
								let v2972 = bitcast<f32>(v2970.z);
								let v2973 = bitcast<f32>(v2970.w);
								let v2974 = colliders_[v2968 + 21u];
								let v2975 = bitcast<f32>(v2974.w);
								let v2976 = bitcast<f32>(v2969.x);
								let v2977 = bitcast<f32>(v2969.y);
								let v2978 = (v173 - v2975);
								let v2979 = (v174 - v2976);
								let v2980 = (v175 - v2977);
								let v2981 = (bitcast<f32>(v2969.z) + ((v2972 * v2980) - (v2973 * v2979)));
								let v2982 = (bitcast<f32>(v2969.w) + ((v2973 * v2978) - (v2971 * v2980)));
								let v2983 = (bitcast<f32>(v2970.x) + ((v2971 * v2979) - (v2972 * v2978)));
								let v2984 = colliders_[v2968 + 2u];
								var v2985 = 0f;
								var v2986 = 0f;
								var v2987 = 0f;
								if (!(bitcast<f32>(v2984.z) == 0f)) {
									let v2988 = colliders_[v2968 + 19u];
									let v2989 = bitcast<f32>(v2988.z);
									let v2990 = bitcast<f32>(v2988.w);
									let v2991 = colliders_[v2968 + 20u];
									let v2992 = bitcast<f32>(v2991.x);
									let v2993 = (((v2978 * v2989) + (v2979 * v2990)) + (v2980 * v2992));
									let v2994 = bitcast<f32>(v2991.y);
									let v2995 = bitcast<f32>(v2991.z);
									let v2996 = bitcast<f32>(v2991.w);
									let v2997 = (((v2978 * v2994) + (v2979 * v2995)) + (v2980 * v2996));
									let v2998 = colliders_[v2968 + 21u];
									let v2999 = bitcast<f32>(v2998.x);
									let v3000 = bitcast<f32>(v2998.y);
									let v3001 = bitcast<f32>(v2998.z);
									let v3002 = (((v2978 * v2999) + (v2979 * v3000)) + (v2980 * v3001));
									let v3003 = colliders_[v2968 + 2u];
									let v3004 = bitcast<f32>(v3003.w);
									let v3005 = colliders_[v2968];
									let v3006 = ((v2914 >> 12u) * 3u);
									let v3007 = v3005.z + v3006;
									let v3008 = pool_[v3007 * 4u];
									let v3009 = bitcast<f32>(v3008);
									let v3010 = pool_[v3007 * 4u + 1u];
									let v3011 = bitcast<f32>(v3010);
									let v3012 = pool_[v3007 * 4u + 2u];
									let v3013 = bitcast<f32>(v3012);
									let v3014 = pool_[v3007 * 4u + 4u];
									let v3015 = bitcast<f32>(v3014);
									let v3016 = pool_[v3007 * 4u + 5u];
									let v3017 = bitcast<f32>(v3016);
									let v3018 = pool_[v3007 * 4u + 6u];
									let v3019 = bitcast<f32>(v3018);
									let v3020 = pool_[v3007 * 4u + 8u];
									let v3021 = bitcast<f32>(v3020);
									let v3022 = pool_[v3007 * 4u + 9u];
									let v3023 = bitcast<f32>(v3022);
									let v3024 = pool_[v3007 * 4u + 10u];
									let v3025 = bitcast<f32>(v3024);
									var v3026 = v3009;
									var v3027 = v3011;
									var v3028 = v3013;
									var v3029 = v3015;
									var v3030 = v3017;
									var v3031 = v3019;
									var v3032 = v3021;
									var v3033 = v3023;
									var v3034 = v3025;
									if (!(v3004 == 0f)) {
										let v3035 = colliders_[v2968 + 2u];
										let v3036 = v3035.x + v3006;
										let v3037 = pool_[v3036 * 4u];
										let v3038 = pool_[v3036 * 4u + 1u];
										let v3039 = pool_[v3036 * 4u + 2u];
										let v3040 = pool_[v3036 * 4u + 4u];
										let v3041 = pool_[v3036 * 4u + 5u];
										let v3042 = pool_[v3036 * 4u + 6u];
										let v3043 = pool_[v3036 * 4u + 8u];
										let v3044 = pool_[v3036 * 4u + 9u];
										let v3045 = pool_[v3036 * 4u + 10u];
										v3026 = (v3009 - (v3004 * bitcast<f32>(v3037)));
										v3027 = (v3011 - (v3004 * bitcast<f32>(v3038)));
										v3028 = (v3013 - (v3004 * bitcast<f32>(v3039)));
										v3029 = (v3015 - (v3004 * bitcast<f32>(v3040)));
										v3030 = (v3017 - (v3004 * bitcast<f32>(v3041)));
										v3031 = (v3019 - (v3004 * bitcast<f32>(v3042)));
										v3032 = (v3021 - (v3004 * bitcast<f32>(v3043)));
										v3033 = (v3023 - (v3004 * bitcast<f32>(v3044)));
										v3034 = (v3025 - (v3004 * bitcast<f32>(v3045)));
									}
									let v3046 = colliders_[v2968 + 7u];
									let v3047 = colliders_[v2968 + 8u];
									let v3048 = colliders_[v2968 + 9u];
									let v3049 = (((v2993 * bitcast<f32>(v3046.y)) + (v2997 * bitcast<f32>(v3047.x))) + (v3002 * bitcast<f32>(v3047.w)));
									let v3050 = (((v2993 * bitcast<f32>(v3046.z)) + (v2997 * bitcast<f32>(v3047.y))) + (v3002 * bitcast<f32>(v3048.x)));
									let v3051 = (((v2993 * bitcast<f32>(v3046.w)) + (v2997 * bitcast<f32>(v3047.z))) + (v3002 * bitcast<f32>(v3048.y)));
									let v3052 = (v3029 - v3026);
									let v3053 = (v3030 - v3027);
									let v3054 = (v3031 - v3028);
									let v3055 = (v3032 - v3026);
									let v3056 = (v3033 - v3027);
									let v3057 = (v3034 - v3028);
									let v3058 = ((v3053 * v3057) - (v3054 * v3056));
									let v3059 = ((v3054 * v3055) - (v3052 * v3057));
									let v3060 = ((v3052 * v3056) - (v3053 * v3055));
									let v3061 = (v3026 - v3049);
									let v3062 = (v3027 - v3050);
									let v3063 = (v3028 - v3051);
									let v3064 = (v3029 - v3049);
									let v3065 = (v3030 - v3050);
									let v3066 = (v3031 - v3051);
									let v3067 = (v3032 - v3049);
									let v3068 = (v3033 - v3050);
									let v3069 = (v3034 - v3051);
									let v3070 = max(((v3060 * ((v3064 * v3068) - (v3067 * v3065))) + ((v3058 * ((v3065 * v3069) - (v3068 * v3066))) + (v3059 * ((v3067 * v3066) - (v3064 * v3069))))), 1e-30f);
									let v3071 = max(((v3060 * ((v3067 * v3062) - (v3061 * v3068))) + ((v3058 * ((v3068 * v3063) - (v3062 * v3069))) + (v3059 * ((v3061 * v3069) - (v3067 * v3063))))), 1e-30f);
									let v3072 = max(((v3060 * ((v3061 * v3065) - (v3064 * v3062))) + ((v3058 * ((v3062 * v3066) - (v3065 * v3063))) + (v3059 * ((v3064 * v3063) - (v3061 * v3066))))), 1e-30f);
									let v3073 = (1f / (v3072 + (v3070 + v3071)));
									let v3074 = (v3070 * v3073);
									let v3075 = (v3071 * v3073);
									let v3076 = (v3072 * v3073);
									let v3077 = colliders_[v2968 + 2u];
									let v3078 = v3077.x + v3006;
									let v3079 = pool_[v3078 * 4u];
									let v3080 = pool_[v3078 * 4u + 1u];
									let v3081 = pool_[v3078 * 4u + 2u];
									let v3082 = pool_[v3078 * 4u + 4u];
									let v3083 = pool_[v3078 * 4u + 5u];
									let v3084 = pool_[v3078 * 4u + 6u];
									let v3085 = pool_[v3078 * 4u + 8u];
									let v3086 = pool_[v3078 * 4u + 9u];
									let v3087 = pool_[v3078 * 4u + 10u];
									let v3088 = ((bitcast<f32>(v3085) * v3076) + ((bitcast<f32>(v3079) * v3074) + (bitcast<f32>(v3082) * v3075)));
									let v3089 = ((bitcast<f32>(v3086) * v3076) + ((bitcast<f32>(v3080) * v3074) + (bitcast<f32>(v3083) * v3075)));
									let v3090 = ((bitcast<f32>(v3087) * v3076) + ((bitcast<f32>(v3081) * v3074) + (bitcast<f32>(v3084) * v3075)));
									let v3091 = colliders_[v2968 + 5u];
									let v3092 = colliders_[v2968 + 6u];
									let v3093 = (((bitcast<f32>(v3091.x) * v3088) + (bitcast<f32>(v3091.w) * v3089)) + (v3090 * bitcast<f32>(v3092.z)));
									let v3094 = (((bitcast<f32>(v3091.y) * v3088) + (bitcast<f32>(v3092.x) * v3089)) + (v3090 * bitcast<f32>(v3092.w)));
									let v3095 = (((bitcast<f32>(v3091.z) * v3088) + (bitcast<f32>(v3092.y) * v3089)) + (v3090 * bitcast<f32>(v3046.x)));
									v2985 = (((v2992 * v3093) + (v2996 * v3094)) + (v3001 * v3095));
									v2986 = (((v2990 * v3093) + (v2995 * v3094)) + (v3000 * v3095));
									v2987 = (((v2989 * v3093) + (v2994 * v3094)) + (v2999 * v3095));
								}
								let v3096 = (v2981 + v2987);
								let v3097 = (v2982 + v2986);
								let v3098 = (v2983 + v2985);
								let v3099 = (v1263 - v3096);
								let v3100 = (v1262 - v3097);
								let v3101 = (v1261 - v3098);
								let v3102 = (((v3101 * ((v122 * (v1264 - v175)) - v3098)) + ((v3099 * ((v122 * (v1266 - v173)) - v3096)) + (v3100 * ((v122 * (v1265 - v174)) - v3097)))) / ((((v3099 * v3099) + (v3100 * v3100)) + (v3101 * v3101)) + 1e-20f));
								let v3103 = (min(max(v3102, 0f), 1f) + (-1f));
								let v3104 = (v3099 * v3103);
								let v3105 = (v3100 * v3103);
								let v3106 = (v3101 * v3103);
								let v3107 = (v1263 + v3104);
								let v3108 = (v1262 + v3105);
								let v3109 = (v1261 + v3106);
								let v3110 = (v1257 * v3104);
								let v3111 = (v1257 * v3105);
								let v3112 = (v1257 * v3106);
								let v3113 = colliders_[v2968 + 24u];
								let v3114 = bitcast<f32>(v3113.z);
								if (!(v3114 == 0f)) {
									if (!(((v3112 * v3112) + ((v3110 * v3110) + (v3111 * v3111))) == 0f)) {
										let v3115 = (v1266 - v2975);
										let v3116 = (v1265 - v2976);
										let v3117 = (v1264 - v2977);
										let v3118 = (1f / v3114);
										let v3119 = (v3118 * ((v3117 * v3111) - (v3116 * v3112)));
										let v3120 = (v3118 * ((v3115 * v3112) - (v3117 * v3110)));
										let v3121 = (v3118 * ((v3116 * v3110) - (v3115 * v3111)));
										let v3122 = v29 * 2u + v2967 * 31u;
										let v3123 = wide_from_float(min(max((v3110 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v3124 = u32(atomicAdd(&impulse_sums_[v3122 * 2u], u32(v3123.x)));
										let v3125 = (u32((v3124 > (v3123.x ^ 4294967295u))) + vec2u(v3123.y >> 0u, 0u).x);
										if (v3125 != 0u) {
											atomicAdd(&impulse_sums_[v3122 * 2u + 1u], u32(v3125));
										}
										let v3126 = wide_from_float(min(max((v3111 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v3127 = u32(atomicAdd(&impulse_sums_[v3122 * 2u + 2u], u32(v3126.x)));
										let v3128 = (u32((v3127 > (v3126.x ^ 4294967295u))) + vec2u(v3126.y >> 0u, 0u).x);
										if (v3128 != 0u) {
											atomicAdd(&impulse_sums_[v3122 * 2u + 3u], u32(v3128));
										}
										let v3129 = wide_from_float(min(max((v3112 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v3130 = u32(atomicAdd(&impulse_sums_[v3122 * 2u + 4u], u32(v3129.x)));
										let v3131 = (u32((v3130 > (v3129.x ^ 4294967295u))) + vec2u(v3129.y >> 0u, 0u).x);
										if (v3131 != 0u) {
											atomicAdd(&impulse_sums_[v3122 * 2u + 5u], u32(v3131));
										}
										let v3132 = wide_from_float(min(max((v3119 * 16777216f), (-1e+15f)), 1e+15f));
										let v3133 = u32(atomicAdd(&impulse_sums_[v3122 * 2u + 6u], u32(v3132.x)));
										let v3134 = (u32((v3133 > (v3132.x ^ 4294967295u))) + vec2u(v3132.y >> 0u, 0u).x);
										if (v3134 != 0u) {
											atomicAdd(&impulse_sums_[v3122 * 2u + 7u], u32(v3134));
										}
										let v3135 = wide_from_float(min(max((v3120 * 16777216f), (-1e+15f)), 1e+15f));
										let v3136 = u32(atomicAdd(&impulse_sums_[v3122 * 2u + 8u], u32(v3135.x)));
										let v3137 = (u32((v3136 > (v3135.x ^ 4294967295u))) + vec2u(v3135.y >> 0u, 0u).x);
										if (v3137 != 0u) {
											atomicAdd(&impulse_sums_[v3122 * 2u + 9u], u32(v3137));
										}
										let v3138 = wide_from_float(min(max((v3121 * 16777216f), (-1e+15f)), 1e+15f));
										let v3139 = u32(atomicAdd(&impulse_sums_[v3122 * 2u + 10u], u32(v3138.x)));
										let v3140 = (u32((v3139 > (v3138.x ^ 4294967295u))) + vec2u(v3138.y >> 0u, 0u).x);
										if (v3140 != 0u) {
											atomicAdd(&impulse_sums_[v3122 * 2u + 11u], u32(v3140));
										}
									}
								}
								v2964 = v3109;
								v2965 = v3108;
								v2966 = v3107;
							}
							v2878 = v2964;
							v2879 = v2965;
							v2880 = v2966;
						}
						v2874 = v2880;
						v2875 = v2879;
						v2876 = v2878;
					}
					point_[v171].x = bitcast<u32>(v1266);
					point_[v171].y = bitcast<u32>(v1265);
					point_[v171].z = bitcast<u32>(v1264);
					motion_[v168].x = bitcast<u32>(v2874);
					motion_[v168].y = bitcast<u32>(v2875);
					motion_[v168].z = bitcast<u32>(v2876);
					grain_[v179] = vec4u(bitcast<u32>(v817), bitcast<u32>(v818), bitcast<u32>(v819), (((v821 | v820) | v822) | v823));
					if v123 {
						let v3141 = state_[v7];
						if (v156 < v3141.x) {
							let v3142 = motion_[v168];
							var v3143 = true;
							if (v3142.w <= 3221225471u) {
								var v3144 = v152;
								var v3145 = v151;
								if v13 {
									let v3146 = v15 + ((v3142.w >> 24u) & 15u) * 5u;
									v3144 = v37;
									v3145 = (materials_[v3146 + 4u].x == 0u);
								}
								let v3147 = (!v3145);
								let v3148 = point_[v171];
								let v3149 = bitcast<f32>(v3148.x);
								let v3150 = bitcast<f32>(v3148.y);
								let v3151 = bitcast<f32>(v3148.z);
								let v3152 = (v3144 * v3144);
								let v3153 = max(max((v113 - v3149), ((v3149 - v116) + 0f)), 0f);
								let v3154 = max(max((v114 - v3150), ((v3150 - v117) + 0f)), 0f);
								let v3155 = max(max((v115 - v3151), ((v3151 - v118) + 0f)), 0f);
								let v3156 = (((v3153 * v3153) + (v3154 * v3154)) + (v3155 * v3155));
								let v3157 = (!(v3156 >= v3152));
								let v3158 = sqrt(v3156);
								var v3159 = 0u;
								var v3160 = 3e+38f;
								var v3161 = 0u;
								var v3162 = v3144;
								var v3163 = 0u;
								var v3164 = f32();
								var v3165 = u32();
								var v3166 = f32();
								var v3167 = f32();
								loop {
									let v3168 = v3159;
									let v3169 = v3160;
									let v3170 = v3161;
									let v3171 = v3162;
									let v3172 = v3163;
									var v3173 = v3169;
									var v3174 = v3170;
									var v3175 = v3171;
									var v3176 = 0u;
									var v3177 = 3e+38f;
									if v112 {
										var v3178 = v3158;
										var v3179 = 0u;
										var v3180 = v3171;
										var v3181 = v3170;
										var v3182 = v3169;
										if v3157 {
											let v3183 = collider_bvh_[v119];
											let v3184 = collider_bvh_[v119 + 1u];
											let v3185 = max(max((bitcast<f32>(v3183.x) - v3149), ((v3149 - bitcast<f32>(v3184.x)) + 0f)), 0f);
											let v3186 = max(max((bitcast<f32>(v3183.y) - v3150), ((v3150 - bitcast<f32>(v3184.y)) + 0f)), 0f);
											let v3187 = max(max((bitcast<f32>(v3183.z) - v3151), ((v3151 - bitcast<f32>(v3184.z)) + 0f)), 0f);
											let v3188 = (v3172 == 0u);
											var v3189 = v3169;
											var v3190 = v3170;
											var v3191 = v3171;
											var v3192 = 0u;
											var v3193 = (((v3185 * v3185) + (v3186 * v3186)) + (v3187 * v3187));
											var v3194 = (v3184.w | (v3183.w << 3u));
											var v3195 = 3e+38f;
											var v3196 = 0u;
											var v3197 = f32();
											var v3198 = u32();
											var v3199 = f32();
											var v3200 = u32();
											var v3201 = f32();
											loop {
												let v3202 = v3189;
												let v3203 = v3190;
												let v3204 = v3191;
												let v3205 = v3192;
												let v3206 = v3193;
												let v3207 = v3194;
												let v3208 = v3195;
												let v3209 = v3196;
												let v3210 = (v3206 < v3152);
												let v3211 = (v3207 & 7u);
												var v3212 = v3206;
												var v3213 = v3207;
												var v3214 = v3208;
												var v3215 = v3209;
												var v3216 = v3210;
												var v3217 = v3211;
												if (v3210 & (v3211 == 0u)) {
													var v3218 = v3209;
													var v3219 = v3208;
													var v3220 = v3207;
													var v3221 = f32();
													var v3222 = u32();
													var v3223 = bool();
													var v3224 = u32();
													var v3225 = u32();
													var v3226 = f32();
													loop {
														let v3227 = v3218;
														let v3228 = v3219;
														let v3229 = v3220;
														let v3230 = v119 + (v3229 >> 3u) * 2u;
														let v3231 = collider_bvh_[v3230];
														let v3232 = collider_bvh_[v3230 + 1u];
														let v3233 = (v3232.w | (v3231.w << 3u));
														let v3234 = max(max((bitcast<f32>(v3231.x) - v3149), ((v3149 - bitcast<f32>(v3232.x)) + 0f)), 0f);
														let v3235 = max(max((bitcast<f32>(v3231.y) - v3150), ((v3150 - bitcast<f32>(v3232.y)) + 0f)), 0f);
														let v3236 = max(max((bitcast<f32>(v3231.z) - v3151), ((v3151 - bitcast<f32>(v3232.z)) + 0f)), 0f);
														let v3237 = (((v3234 * v3234) + (v3235 * v3235)) + (v3236 * v3236));
														let v3238 = collider_bvh_[v3230 + 2u];
														let v3239 = collider_bvh_[v3230 + 3u];
														let v3240 = (v3239.w | (v3238.w << 3u));
														let v3241 = max(max((bitcast<f32>(v3238.x) - v3149), ((v3149 - bitcast<f32>(v3239.x)) + 0f)), 0f);
														let v3242 = max(max((bitcast<f32>(v3238.y) - v3150), ((v3150 - bitcast<f32>(v3239.y)) + 0f)), 0f);
														let v3243 = max(max((bitcast<f32>(v3238.z) - v3151), ((v3151 - bitcast<f32>(v3239.z)) + 0f)), 0f);
														let v3244 = (((v3241 * v3241) + (v3242 * v3242)) + (v3243 * v3243));
														let v3245 = (v3237 <= v3244);
														let v3246 = select(v3237, v3244, v3245);
														let v3247 = select(v3240, v3233, v3245);
														let v3248 = select(v3244, v3237, v3245);
														var v3249 = f32();
														var v3250 = true;
														if (!(v3246 < v3152)) {
															v3249 = min(v3246, v3228);
															v3250 = false;
														}
														var v3251 = v3249;
														var v3252 = v3227;
														if v3250 {
															stack[v3227 * 2u] = select(v3233, v3240, v3245);
															stack[v3227 * 2u + 1u] = bitcast<u32>(v3246);
															v3251 = v3228;
															v3252 = (v3227 + 1u);
														}
														let v3253 = (v3248 < v3152);
														let v3254 = (v3247 & 7u);
														if (!(v3253 & (v3254 == 0u))) {
															v3221 = v3251;
															v3222 = v3252;
															v3223 = v3253;
															v3224 = v3254;
															v3225 = v3247;
															v3226 = v3248;
															break;
														}
														else {
															v3218 = v3252;
															v3219 = v3251;
															v3220 = v3247;
															continue;
														}
													}
													v3212 = v3226;
													v3213 = v3225;
													v3214 = v3221;
													v3215 = v3222;
													v3216 = v3223;
													v3217 = v3224;
												}
												var v3255 = f32();
												var v3256 = true;
												if (!v3216) {
													v3255 = min(v3212, v3214);
													v3256 = false;
												}
												var v3257 = v3202;
												var v3258 = v3203;
												var v3259 = v3204;
												var v3260 = v3205;
												var v3261 = v3255;
												if v3256 {
													var v3262 = v3205;
													var v3263 = v3204;
													var v3264 = v3203;
													var v3265 = v3202;
													if (v3217 != 0u) {
														let v3266 = (v3213 >> 3u);
														var v3267 = 0u;
														var v3268 = v3205;
														var v3269 = v3204;
														var v3270 = v3203;
														var v3271 = v3202;
														var v3272 = f32();
														var v3273 = u32();
														var v3274 = f32();
														var v3275 = u32();
														loop {
															let v3276 = v3267;
															let v3277 = v3268;
															let v3278 = v3269;
															let v3279 = v3270;
															let v3280 = v3271;
															let v3281 = (v3276 + v3266);
															let v3282 = v25 + v3281 * 27u;
															let v3283 = colliders_[v3282 + 4u];
															var v3284 = f32();
															var v3285 = u32();
															var v3286 = f32();
															var v3287 = true;
															if (v3283.x != 5u) {
																var v3288 = v3278;
																var v3289 = v3279;
																var v3290 = v3280;
																if v3188 {
																	let v3291 = colliders_[v3282 + 21u];
																	let v3292 = colliders_[v3282 + 22u];
																	let v3293 = (v3149 - bitcast<f32>(v3291.w));
																	let v3294 = (v3150 - bitcast<f32>(v3292.x));
																	let v3295 = (v3151 - bitcast<f32>(v3292.y));
																	let v3296 = colliders_[v3282 + 19u];
																	let v3297 = bitcast<f32>(v3296.z);
																	let v3298 = bitcast<f32>(v3296.w);
																	let v3299 = colliders_[v3282 + 20u];
																	let v3300 = bitcast<f32>(v3299.x);
																	let v3301 = (((v3293 * v3297) + (v3294 * v3298)) + (v3295 * v3300));
																	let v3302 = bitcast<f32>(v3299.y);
																	let v3303 = bitcast<f32>(v3299.z);
																	let v3304 = bitcast<f32>(v3299.w);
																	let v3305 = (((v3293 * v3302) + (v3294 * v3303)) + (v3295 * v3304));
																	let v3306 = bitcast<f32>(v3291.x);
																	let v3307 = bitcast<f32>(v3291.y);
																	let v3308 = bitcast<f32>(v3291.z);
																	let v3309 = (((v3293 * v3306) + (v3294 * v3307)) + (v3295 * v3308));
																	let v3310 = colliders_[v3282 + 4u];
																	let v3311 = bitcast<f32>(v3310.y);
																	let v3312 = bitcast<f32>(v3310.z);
																	let v3313 = bitcast<f32>(v3310.w);
																	var v3314 = f32();
																	var v3315 = f32();
																	var v3316 = f32();
																	var v3317 = f32();
																	var v3318 = false;
																	var v3319 = true;
																	if (i32(v3283.x) >= i32(2u)) {
																		var v3320 = f32();
																		var v3321 = f32();
																		var v3322 = f32();
																		var v3323 = f32();
																		var v3324 = false;
																		var v3325 = true;
																		if (i32(v3283.x) >= i32(3u)) {
																			var v3326 = f32();
																			var v3327 = f32();
																			var v3328 = f32();
																			var v3329 = f32();
																			var v3330 = true;
																			if (v3283.x == 3u) {
																				let v3331 = (v3305 - min(max(v3305, (v3311 - v3312)), (v3312 - v3311)));
																				let v3332 = sqrt(((v3309 * v3309) + ((v3301 * v3301) + (v3331 * v3331))));
																				let v3333 = (v3332 > 1e-12f);
																				let v3334 = (1f / v3332);
																				v3326 = select(0f, (v3309 * v3334), v3333);
																				v3327 = select(1f, (v3331 * v3334), v3333);
																				v3328 = select(0f, (v3301 * v3334), v3333);
																				v3329 = (v3332 - v3311);
																				v3330 = false;
																			}
																			v3320 = v3326;
																			v3321 = v3327;
																			v3322 = v3328;
																			v3323 = v3329;
																			v3324 = v3330;
																			v3325 = false;
																		}
																		var v3335 = v3320;
																		var v3336 = v3321;
																		var v3337 = v3322;
																		var v3338 = v3323;
																		if v3325 {
																			let v3339 = sqrt(((v3301 * v3301) + (v3309 * v3309)));
																			var v3340 = 1f;
																			var v3341 = 0f;
																			if (v3339 > 1e-12f) {
																				v3340 = (v3301 / v3339);
																				v3341 = (v3309 / v3339);
																			}
																			let v3342 = select(1f, (-1f), (v3305 < 0f));
																			let v3343 = (abs(v3339) - v3311);
																			let v3344 = (abs(v3305) - v3312);
																			let v3345 = max(v3343, 0f);
																			let v3346 = max(v3344, 0f);
																			let v3347 = sqrt(((v3346 * v3346) + (v3345 * v3345)));
																			var v3348 = f32();
																			var v3349 = f32();
																			var v3350 = f32();
																			var v3351 = true;
																			if (!(v3347 > 1e-12f)) {
																				var v3352 = v3342;
																				var v3353 = 0f;
																				var v3354 = v3344;
																				if ((!(v3344 >= (-1e+30f))) | (!(v3344 >= v3343))) {
																					let v3355 = (!(v3343 >= (-1e+30f)));
																					v3352 = 0f;
																					v3353 = select(1f, 0f, v3355);
																					v3354 = select(v3343, (-1e+30f), v3355);
																				}
																				v3348 = v3352;
																				v3349 = v3353;
																				v3350 = v3354;
																				v3351 = false;
																			}
																			var v3356 = v3350;
																			var v3357 = v3349;
																			var v3358 = v3348;
																			if v3351 {
																				let v3359 = (1f / v3347);
																				v3356 = v3347;
																				v3357 = (v3345 * v3359);
																				v3358 = ((v3342 * v3346) * v3359);
																			}
																			v3335 = ((v3341 * v3357) + 0f);
																			v3336 = ((v3357 * 0f) + v3358);
																			v3337 = ((v3340 * v3357) + 0f);
																			v3338 = v3356;
																		}
																		v3314 = v3335;
																		v3315 = v3336;
																		v3316 = v3337;
																		v3317 = v3338;
																		v3318 = v3324;
																		v3319 = false;
																	}
																	var v3360 = v3314;
																	var v3361 = v3315;
																	var v3362 = v3316;
																	var v3363 = v3317;
																	var v3364 = false;
																	var v3365 = v3318;
																	if v3319 {
																		var v3366 = f32();
																		var v3367 = f32();
																		var v3368 = f32();
																		var v3369 = f32();
																		var v3370 = true;
																		if (i32(v3283.x) >= i32(1u)) {
																			let v3371 = select(1f, (-1f), (v3301 < 0f));
																			let v3372 = select(1f, (-1f), (v3305 < 0f));
																			let v3373 = select(1f, (-1f), (v3309 < 0f));
																			let v3374 = (abs(v3301) - v3311);
																			let v3375 = (abs(v3305) - v3312);
																			let v3376 = (abs(v3309) - v3313);
																			let v3377 = max(v3374, 0f);
																			let v3378 = max(v3375, 0f);
																			let v3379 = max(v3376, 0f);
																			let v3380 = sqrt((((v3377 * v3377) + (v3378 * v3378)) + (v3379 * v3379)));
																			var v3381 = f32();
																			var v3382 = f32();
																			var v3383 = f32();
																			var v3384 = f32();
																			var v3385 = true;
																			if (!(v3380 > 1e-12f)) {
																				var v3386 = 0f;
																				var v3387 = v3372;
																				var v3388 = 0f;
																				var v3389 = v3375;
																				if select((!(v3375 >= v3376)), true, (!(v3375 >= v3374))) {
																					let v3390 = (!(v3374 >= v3376));
																					v3386 = select(0f, v3373, v3390);
																					v3387 = 0f;
																					v3388 = select(v3371, 0f, v3390);
																					v3389 = select(v3374, v3376, v3390);
																				}
																				v3381 = v3386;
																				v3382 = v3387;
																				v3383 = v3388;
																				v3384 = v3389;
																				v3385 = false;
																			}
																			var v3391 = v3381;
																			var v3392 = v3382;
																			var v3393 = v3383;
																			var v3394 = v3384;
																			if v3385 {
																				let v3395 = (1f / v3380);
																				v3391 = ((v3373 * v3379) * v3395);
																				v3392 = ((v3372 * v3378) * v3395);
																				v3393 = ((v3371 * v3377) * v3395);
																				v3394 = v3380;
																			}
																			v3366 = v3391;
																			v3367 = v3392;
																			v3368 = v3393;
																			v3369 = v3394;
																			v3370 = false;
																		}
																		var v3396 = false;
																		var v3397 = v3318;
																		if v3370 {
																			v3396 = true;
																			v3397 = (v3283.x != 0u);
																		}
																		v3360 = v3366;
																		v3361 = v3367;
																		v3362 = v3368;
																		v3363 = v3369;
																		v3364 = v3396;
																		v3365 = v3397;
																	}
																	var v3398 = v3360;
																	var v3399 = v3361;
																	var v3400 = v3362;
																	var v3401 = v3363;
																	var v3402 = v3364;
																	if v3365 {
																		v3398 = v3313;
																		v3399 = v3312;
																		v3400 = v3311;
																		v3401 = (((v3301 * v3311) + (v3305 * v3312)) + (v3309 * v3313));
																		v3402 = false;
																	}
																	var v3403 = v3401;
																	var v3404 = v3400;
																	var v3405 = v3399;
																	var v3406 = v3398;
																	if v3402 {
																		let v3407 = sqrt((((v3301 * v3301) + (v3305 * v3305)) + (v3309 * v3309)));
																		let v3408 = (v3407 > 1e-12f);
																		let v3409 = (1f / v3407);
																		v3403 = (v3407 - v3311);
																		v3404 = select(0f, (v3301 * v3409), v3408);
																		v3405 = select(1f, (v3305 * v3409), v3408);
																		v3406 = select(0f, (v3309 * v3409), v3408);
																	}
																	var v3410 = v3279;
																	if (v3403 < v3144) {
																		var v3411 = 0f;
																		var v3412 = 0f;
																		var v3413 = 0f;
																		if v3145 {
																			let v3414 = inverseSqrt(max(v3403, 1e-09f));
																			let v3415 = inverseSqrt(max((v3311 + v3403), 1e-09f));
																			var v3416 = false;
																			var v3417 = true;
																			if (i32(v3283.x) >= i32(4u)) {
																				v3416 = (v3283.x != 4u);
																				v3417 = false;
																			}
																			var v3418 = false;
																			var v3419 = v3416;
																			if v3417 {
																				v3418 = true;
																				v3419 = (v3283.x != 1u);
																			}
																			var v3420 = 0f;
																			var v3421 = 0f;
																			var v3422 = 0f;
																			var v3423 = v3418;
																			if v3419 {
																				let v3424 = (v3405 * 0f);
																				let v3425 = (v3424 - v3406);
																				let v3426 = ((v3406 * 0f) - (v3404 * 0f));
																				let v3427 = (v3404 - v3424);
																				let v3428 = inverseSqrt((((v3427 * v3427) + ((v3425 * v3425) + (v3426 * v3426))) + 1e-30f));
																				let v3429 = (v3425 * v3428);
																				let v3430 = (v3426 * v3428);
																				let v3431 = (v3427 * v3428);
																				var v3432 = f32();
																				var v3433 = f32();
																				var v3434 = f32();
																				var v3435 = true;
																				if (!((v3283.x != 0u) & (v3405 == 0f))) {
																					var v3436 = f32();
																					var v3437 = f32();
																					var v3438 = f32();
																					var v3439 = true;
																					if (v3283.x != 2u) {
																						v3436 = (v3406 * v3415);
																						v3437 = (v3405 * v3415);
																						v3438 = (v3404 * v3415);
																						v3439 = false;
																					}
																					var v3440 = v3436;
																					var v3441 = v3437;
																					var v3442 = v3438;
																					if v3439 {
																						v3440 = (v3414 * ((v3404 * v3430) - (v3405 * v3429)));
																						v3441 = (v3414 * ((v3406 * v3429) - (v3404 * v3431)));
																						v3442 = (v3414 * ((v3405 * v3431) - (v3406 * v3430)));
																					}
																					v3432 = v3440;
																					v3433 = v3441;
																					v3434 = v3442;
																					v3435 = false;
																				}
																				var v3443 = v3432;
																				var v3444 = v3433;
																				var v3445 = v3434;
																				if v3435 {
																					v3443 = (v3415 * v3431);
																					v3444 = (v3415 * v3430);
																					v3445 = (v3415 * v3429);
																				}
																				v3420 = v3443;
																				v3421 = v3444;
																				v3422 = v3445;
																				v3423 = false;
																			}
																			var v3446 = v3420;
																			var v3447 = v3421;
																			var v3448 = v3422;
																			if v3423 {
																				let v3449 = select(0f, 1f, (v3404 == 0f));
																				let v3450 = select(0f, 1f, (v3405 == 0f));
																				let v3451 = select(0f, 1f, (v3406 == 0f));
																				let v3452 = ((v3449 + v3450) + v3451);
																				var v3453 = f32();
																				var v3454 = f32();
																				var v3455 = f32();
																				var v3456 = true;
																				if (!(v3452 == 0f)) {
																					var v3457 = 0f;
																					var v3458 = 0f;
																					var v3459 = 0f;
																					if (v3452 == 1f) {
																						v3457 = (((v3404 * v3450) - (v3405 * v3449)) * v3414);
																						v3458 = (((v3406 * v3449) - (v3404 * v3451)) * v3414);
																						v3459 = (((v3405 * v3451) - (v3406 * v3450)) * v3414);
																					}
																					v3453 = v3457;
																					v3454 = v3458;
																					v3455 = v3459;
																					v3456 = false;
																				}
																				var v3460 = v3453;
																				var v3461 = v3454;
																				var v3462 = v3455;
																				if v3456 {
																					v3460 = (v3406 * v3414);
																					v3461 = (v3405 * v3414);
																					v3462 = (v3404 * v3414);
																				}
																				v3446 = v3460;
																				v3447 = v3461;
																				v3448 = v3462;
																			}
																			v3411 = v3446;
																			v3412 = v3447;
																			v3413 = v3448;
																		}
																		var v3463 = v3403;
																		var v3464 = true;
																		if v3145 {
																			let v3465 = colliders_[v3282 + 25u];
																			var v3466 = f32();
																			var v3467 = false;
																			if (!(bitcast<f32>(v3465.y) > 0f)) {
																				let v3468 = colliders_[v3282 + 26u];
																				let v3469 = (v124 * bitcast<f32>(v3468.y));
																				let v3470 = (v124 * bitcast<f32>(v3468.z));
																				let v3471 = (v124 * bitcast<f32>(v3468.w));
																				v3466 = (v3403 + (v103 * min(((((v3471 + (v3469 + v3470)) * 0.7853982f) / (((v3469 * v3471) + ((v3469 * v3470) + (v3470 * v3471))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3467 = true;
																			}
																			v3463 = v3466;
																			v3464 = v3467;
																		}
																		var v3472 = v3279;
																		if v3464 {
																			let v3473 = (((v3297 * v3404) + (v3302 * v3405)) + (v3306 * v3406));
																			let v3474 = (((v3298 * v3404) + (v3303 * v3405)) + (v3307 * v3406));
																			let v3475 = (((v3300 * v3404) + (v3304 * v3405)) + (v3308 * v3406));
																			let v3476 = (((v3297 * v3413) + (v3302 * v3412)) + (v3306 * v3411));
																			let v3477 = (((v3298 * v3413) + (v3303 * v3412)) + (v3307 * v3411));
																			let v3478 = (((v3300 * v3413) + (v3304 * v3412)) + (v3308 * v3411));
																			var v3479 = 0u;
																			var v3480 = true;
																			if (v3279 != 0u) {
																				let v3481 = (v3473 * v3463);
																				let v3482 = (v3474 * v3463);
																				let v3483 = (v3475 * v3463);
																				let v3484 = (!(v3145 & (((v3478 * v3478) + ((v3476 * v3476) + (v3477 * v3477))) == 0f)));
																				var v3485 = 0u;
																				var v3486 = bool();
																				var v3487 = u32();
																				loop {
																					let v3488 = v3485;
																					let v3489 = v3488 * 2u;
																					let v3490 = stack[v3489 * 4u + 67u];
																					let v3491 = bitcast<f32>(v3490);
																					var v3492 = u32();
																					var v3493 = true;
																					var v3494 = v3488;
																					var v3495 = true;
																					if (v3491 <= v3463) {
																						let v3496 = stack[v3489 * 4u + 64u];
																						let v3497 = bitcast<f32>(v3496);
																						let v3498 = stack[v3489 * 4u + 65u];
																						let v3499 = bitcast<f32>(v3498);
																						let v3500 = stack[v3489 * 4u + 66u];
																						let v3501 = bitcast<f32>(v3500);
																						let v3502 = (((v3473 * v3497) + (v3474 * v3499)) + (v3475 * v3501));
																						var v3503 = bool();
																						var v3504 = false;
																						var v3505 = true;
																						if v3484 {
																							var v3506 = bool();
																							var v3507 = false;
																							if (!(v3145 & (v3502 > 0.48f))) {
																								v3506 = ((v3491 - ((v3483 * v3501) + ((v3481 * v3497) + (v3482 * v3499)))) <= (abs(v3491) * 0.3f));
																								v3507 = true;
																							}
																							v3503 = v3506;
																							v3504 = v3507;
																							v3505 = false;
																						}
																						var v3508 = v3503;
																						var v3509 = v3504;
																						if v3505 {
																							v3508 = (v3502 > 0.95f);
																							v3509 = true;
																						}
																						var v3510 = u32();
																						var v3511 = v3505;
																						var v3512 = true;
																						if v3509 {
																							var v3513 = u32();
																							var v3514 = false;
																							var v3515 = true;
																							if (!v3508) {
																								let v3516 = (v3488 + 1u);
																								v3513 = v3516;
																								v3514 = true;
																								v3515 = (v3516 == v3279);
																							}
																							v3510 = v3513;
																							v3511 = v3514;
																							v3512 = v3515;
																						}
																						v3492 = v3510;
																						v3493 = v3511;
																						v3494 = v3279;
																						v3495 = v3512;
																					}
																					if v3495 {
																						v3486 = v3493;
																						v3487 = v3494;
																						break;
																					}
																					else {
																						v3485 = v3492;
																						continue;
																					}
																				}
																				v3479 = v3487;
																				v3480 = v3486;
																			}
																			var v3517 = v3279;
																			if v3480 {
																				var v3518 = v3479;
																				var v3519 = v3281;
																				var v3520 = v3478;
																				var v3521 = v3477;
																				var v3522 = v3476;
																				var v3523 = v3463;
																				var v3524 = v3475;
																				var v3525 = v3474;
																				var v3526 = v3473;
																				if (v3479 < v3279) {
																					let v3527 = (abs(v3463) * 0.3f);
																					var v3528 = v3479;
																					var v3529 = v3479;
																					var v3530 = v3281;
																					var v3531 = v3478;
																					var v3532 = v3477;
																					var v3533 = v3476;
																					var v3534 = v3463;
																					var v3535 = v3475;
																					var v3536 = v3474;
																					var v3537 = v3473;
																					var v3538 = f32();
																					var v3539 = f32();
																					var v3540 = f32();
																					var v3541 = f32();
																					var v3542 = f32();
																					var v3543 = f32();
																					var v3544 = f32();
																					var v3545 = u32();
																					var v3546 = u32();
																					loop {
																						let v3547 = v3528;
																						let v3548 = v3529;
																						let v3549 = v3530;
																						let v3550 = v3531;
																						let v3551 = v3532;
																						let v3552 = v3533;
																						let v3553 = v3534;
																						let v3554 = v3535;
																						let v3555 = v3536;
																						let v3556 = v3537;
																						let v3557 = v3547 * 2u;
																						let v3558 = stack[v3557 * 4u + 64u];
																						let v3559 = bitcast<f32>(v3558);
																						let v3560 = stack[v3557 * 4u + 65u];
																						let v3561 = bitcast<f32>(v3560);
																						let v3562 = stack[v3557 * 4u + 66u];
																						let v3563 = bitcast<f32>(v3562);
																						let v3564 = stack[v3557 * 4u + 67u];
																						let v3565 = bitcast<f32>(v3564);
																						let v3566 = stack[v3557 * 4u + 68u];
																						let v3567 = bitcast<f32>(v3566);
																						let v3568 = stack[v3557 * 4u + 69u];
																						let v3569 = bitcast<f32>(v3568);
																						let v3570 = stack[v3557 * 4u + 70u];
																						let v3571 = bitcast<f32>(v3570);
																						let v3572 = stack[v3557 * 4u + 71u];
																						let v3573 = (((v3473 * v3559) + (v3474 * v3561)) + (v3475 * v3563));
																						var v3574 = false;
																						var v3575 = v3147;
																						if v3145 {
																							v3574 = true;
																							v3575 = (!((((v3567 * v3567) + (v3569 * v3569)) + (v3571 * v3571)) == 0f));
																						}
																						var v3576 = bool();
																						var v3577 = false;
																						var v3578 = v3574;
																						if v3575 {
																							var v3579 = bool();
																							var v3580 = false;
																							if (!(v3145 & (v3573 > 0.48f))) {
																								v3579 = ((v3463 - ((v3475 * (v3563 * v3565)) + ((v3473 * (v3559 * v3565)) + (v3474 * (v3561 * v3565))))) <= v3527);
																								v3580 = true;
																							}
																							v3576 = v3579;
																							v3577 = v3580;
																							v3578 = false;
																						}
																						var v3581 = v3576;
																						var v3582 = v3577;
																						if v3578 {
																							v3581 = (v3573 > 0.95f);
																							v3582 = true;
																						}
																						var v3583 = v3556;
																						var v3584 = v3555;
																						var v3585 = v3554;
																						var v3586 = v3553;
																						var v3587 = v3552;
																						var v3588 = v3551;
																						var v3589 = v3550;
																						var v3590 = v3549;
																						var v3591 = v3548;
																						if v3582 {
																							var v3592 = v3548;
																							var v3593 = v3549;
																							var v3594 = v3550;
																							var v3595 = v3551;
																							var v3596 = v3552;
																							var v3597 = v3553;
																							var v3598 = v3554;
																							var v3599 = v3555;
																							var v3600 = v3556;
																							if (!v3581) {
																								let v3601 = v3548 * 2u;
																								stack[v3601 * 4u + 64u] = bitcast<u32>(v3556);
																								stack[v3601 * 4u + 65u] = bitcast<u32>(v3555);
																								stack[v3601 * 4u + 66u] = bitcast<u32>(v3554);
																								stack[v3601 * 4u + 67u] = bitcast<u32>(v3553);
																								stack[v3601 * 4u + 68u] = bitcast<u32>(v3552);
																								stack[v3601 * 4u + 69u] = bitcast<u32>(v3551);
																								stack[v3601 * 4u + 70u] = bitcast<u32>(v3550);
																								stack[v3601 * 4u + 71u] = v3549;
																								v3592 = (v3548 + 1u);
																								v3593 = v3572;
																								v3594 = v3571;
																								v3595 = v3569;
																								v3596 = v3567;
																								v3597 = v3565;
																								v3598 = v3563;
																								v3599 = v3561;
																								v3600 = v3559;
																							}
																							v3583 = v3600;
																							v3584 = v3599;
																							v3585 = v3598;
																							v3586 = v3597;
																							v3587 = v3596;
																							v3588 = v3595;
																							v3589 = v3594;
																							v3590 = v3593;
																							v3591 = v3592;
																						}
																						let v3602 = (v3547 + 1u);
																						if (v3602 == v3279) {
																							v3538 = v3583;
																							v3539 = v3584;
																							v3540 = v3585;
																							v3541 = v3586;
																							v3542 = v3587;
																							v3543 = v3588;
																							v3544 = v3589;
																							v3545 = v3590;
																							v3546 = v3591;
																							break;
																						}
																						else {
																							v3528 = v3602;
																							v3529 = v3591;
																							v3530 = v3590;
																							v3531 = v3589;
																							v3532 = v3588;
																							v3533 = v3587;
																							v3534 = v3586;
																							v3535 = v3585;
																							v3536 = v3584;
																							v3537 = v3583;
																							continue;
																						}
																					}
																					v3518 = v3546;
																					v3519 = v3545;
																					v3520 = v3544;
																					v3521 = v3543;
																					v3522 = v3542;
																					v3523 = v3541;
																					v3524 = v3540;
																					v3525 = v3539;
																					v3526 = v3538;
																				}
																				var v3603 = v3518;
																				if (v3518 < 4u) {
																					let v3604 = v3518 * 2u;
																					stack[v3604 * 4u + 64u] = bitcast<u32>(v3526);
																					stack[v3604 * 4u + 65u] = bitcast<u32>(v3525);
																					stack[v3604 * 4u + 66u] = bitcast<u32>(v3524);
																					stack[v3604 * 4u + 67u] = bitcast<u32>(v3523);
																					stack[v3604 * 4u + 68u] = bitcast<u32>(v3522);
																					stack[v3604 * 4u + 69u] = bitcast<u32>(v3521);
																					stack[v3604 * 4u + 70u] = bitcast<u32>(v3520);
																					stack[v3604 * 4u + 71u] = v3519;
																					v3603 = (v3518 + 1u);
																				}
																				v3517 = v3603;
																			}
																			v3472 = v3517;
																		}
																		v3410 = v3472;
																	}
																	let v3605 = colliders_[v3282 + 22u];
																	let v3606 = colliders_[v3282 + 23u];
																	let v3607 = bitcast<f32>(v3606.y);
																	let v3608 = bitcast<f32>(v3606.z);
																	let v3609 = bitcast<f32>(v3606.w);
																	let v3610 = colliders_[v3282 + 21u];
																	let v3611 = (v3149 - bitcast<f32>(v3610.w));
																	let v3612 = (v3150 - bitcast<f32>(v3605.x));
																	let v3613 = (v3151 - bitcast<f32>(v3605.y));
																	let v3614 = (bitcast<f32>(v3605.z) + ((v3608 * v3613) - (v3609 * v3612)));
																	let v3615 = (bitcast<f32>(v3605.w) + ((v3609 * v3611) - (v3607 * v3613)));
																	let v3616 = (bitcast<f32>(v3606.x) + ((v3607 * v3612) - (v3608 * v3611)));
																	let v3617 = colliders_[v3282 + 2u];
																	let v3618 = (bitcast<f32>(v3617.z) + (sqrt(((v3616 * v3616) + ((v3614 * v3614) + (v3615 * v3615)))) * 2f));
																	let v3619 = colliders_[v3282 + 24u];
																	let v3620 = (v3403 - (v28 * v3618));
																	v3288 = min(v3278, v3620);
																	v3289 = v3410;
																	v3290 = min(v3280, (v3620 - select(3e+38f, (v125 * v3618), (v3619.w == 4294967295u))));
																}
																v3284 = v3288;
																v3285 = v3289;
																v3286 = v3290;
																v3287 = false;
															}
															var v3621 = v3286;
															var v3622 = v3285;
															var v3623 = v3284;
															var v3624 = v3277;
															if v3287 {
																let v3625 = (v3277 + 1u);
																let v3626 = (v3277 - v3172);
																if (v3626 < 8u) {
																	local0[v3626] = v3281;
																}
																v3621 = v3280;
																v3622 = v3279;
																v3623 = v3278;
																v3624 = v3625;
															}
															let v3627 = (v3276 + 1u);
															if (v3627 == v3217) {
																v3272 = v3621;
																v3273 = v3622;
																v3274 = v3623;
																v3275 = v3624;
																break;
															}
															else {
																v3267 = v3627;
																v3268 = v3624;
																v3269 = v3623;
																v3270 = v3622;
																v3271 = v3621;
																continue;
															}
														}
														v3262 = v3275;
														v3263 = v3274;
														v3264 = v3273;
														v3265 = v3272;
													}
													v3257 = v3265;
													v3258 = v3264;
													v3259 = v3263;
													v3260 = v3262;
													v3261 = v3214;
												}
												var v3628 = u32();
												var v3629 = u32();
												var v3630 = f32();
												var v3631 = true;
												if (v3215 != 0u) {
													let v3632 = (v3215 + 4294967295u);
													let v3633 = stack[v3632 * 2u];
													let v3634 = stack[v3632 * 2u + 1u];
													v3628 = v3632;
													v3629 = v3633;
													v3630 = bitcast<f32>(v3634);
													v3631 = false;
												}
												if v3631 {
													v3197 = v3257;
													v3198 = v3258;
													v3199 = v3259;
													v3200 = v3260;
													v3201 = v3261;
													break;
												}
												else {
													v3189 = v3257;
													v3190 = v3258;
													v3191 = v3259;
													v3192 = v3260;
													v3193 = v3630;
													v3194 = v3629;
													v3195 = v3261;
													v3196 = v3628;
													continue;
												}
											}
											v3178 = sqrt(v3201);
											v3179 = v3200;
											v3180 = v3199;
											v3181 = v3198;
											v3182 = v3197;
										}
										v3173 = v3182;
										v3174 = v3181;
										v3175 = v3180;
										v3176 = v3179;
										v3177 = v3178;
									}
									var v3635 = v3175;
									var v3636 = v3174;
									var v3637 = v3173;
									if (v3176 != v3172) {
										let v3638 = min(max((v3176 + v3168), 1u), 8u);
										var v3639 = 0u;
										var v3640 = v3175;
										var v3641 = v3174;
										var v3642 = v3173;
										var v3643 = f32();
										var v3644 = f32();
										var v3645 = u32();
										loop {
											let v3646 = v3639;
											let v3647 = v3640;
											let v3648 = v3641;
											let v3649 = v3642;
											let v3650 = local0[v3646];
											let v3651 = v25 + v3650 * 27u;
											let v3652 = colliders_[v3651 + 21u];
											let v3653 = colliders_[v3651 + 22u];
											let v3654 = colliders_[v3651 + 19u];
											let v3655 = bitcast<f32>(v3654.z);
											let v3656 = bitcast<f32>(v3654.w);
											let v3657 = colliders_[v3651 + 20u];
											let v3658 = bitcast<f32>(v3657.x);
											let v3659 = bitcast<f32>(v3657.y);
											let v3660 = bitcast<f32>(v3657.z);
											let v3661 = bitcast<f32>(v3657.w);
											let v3662 = bitcast<f32>(v3652.x);
											let v3663 = bitcast<f32>(v3652.y);
											let v3664 = bitcast<f32>(v3652.z);
											let v3665 = colliders_[v3651 + 5u];
											let v3666 = bitcast<f32>(v3665.x);
											let v3667 = bitcast<f32>(v3665.y);
											let v3668 = bitcast<f32>(v3665.z);
											let v3669 = bitcast<f32>(v3665.w);
											let v3670 = colliders_[v3651 + 6u];
											let v3671 = bitcast<f32>(v3670.x);
											let v3672 = bitcast<f32>(v3670.y);
											let v3673 = bitcast<f32>(v3670.z);
											let v3674 = bitcast<f32>(v3670.w);
											let v3675 = colliders_[v3651 + 7u];
											let v3676 = bitcast<f32>(v3675.x);
											let v3677 = colliders_[v3651 + 2u];
											let v3678 = bitcast<f32>(v3675.y);
											let v3679 = bitcast<f32>(v3675.z);
											let v3680 = bitcast<f32>(v3675.w);
											let v3681 = colliders_[v3651 + 8u];
											let v3682 = bitcast<f32>(v3681.x);
											let v3683 = bitcast<f32>(v3681.y);
											let v3684 = bitcast<f32>(v3681.z);
											let v3685 = bitcast<f32>(v3681.w);
											let v3686 = colliders_[v3651 + 9u];
											let v3687 = bitcast<f32>(v3686.x);
											let v3688 = bitcast<f32>(v3686.y);
											let v3689 = bitcast<f32>(v3686.z);
											let v3690 = bitcast<f32>(v3686.w);
											let v3691 = colliders_[v3651 + 10u];
											let v3692 = bitcast<f32>(v3691.x);
											let v3693 = (v3149 - bitcast<f32>(v3652.w));
											let v3694 = (v3150 - bitcast<f32>(v3653.x));
											let v3695 = (v3151 - bitcast<f32>(v3653.y));
											let v3696 = (((v3693 * v3655) + (v3694 * v3656)) + (v3695 * v3658));
											let v3697 = (((v3693 * v3659) + (v3694 * v3660)) + (v3695 * v3661));
											let v3698 = (((v3693 * v3662) + (v3694 * v3663)) + (v3695 * v3664));
											let v3699 = select(0f, (bitcast<f32>(v3677.w) + 0f), (bitcast<f32>(v3677.z) > 0f));
											let v3700 = (((v3696 * v3678) + (v3697 * v3682)) + (v3698 * v3685));
											let v3701 = (((v3696 * v3679) + (v3697 * v3683)) + (v3698 * v3687));
											let v3702 = (((v3696 * v3680) + (v3697 * v3684)) + (v3698 * v3688));
											let v3703 = colliders_[v3651 + 3u];
											let v3704 = colliders_[v3651];
											let v3705 = v3704.x + (v3703.x * u32(min(max((bitcast<f32>(v3703.y) * v3699), 0f), 7f))) * 2u;
											let v3706 = pool_[v3705 * 4u];
											let v3707 = pool_[v3705 * 4u + 1u];
											let v3708 = pool_[v3705 * 4u + 2u];
											let v3709 = pool_[v3705 * 4u + 3u];
											let v3710 = pool_[v3705 * 4u + 4u];
											let v3711 = pool_[v3705 * 4u + 5u];
											let v3712 = pool_[v3705 * 4u + 6u];
											let v3713 = pool_[v3705 * 4u + 7u];
											let v3714 = (v3689 * max(max((bitcast<f32>(v3706) - v3700), ((v3700 - bitcast<f32>(v3710)) + 0f)), 0f));
											let v3715 = (v3690 * max(max((bitcast<f32>(v3707) - v3701), ((v3701 - bitcast<f32>(v3711)) + 0f)), 0f));
											let v3716 = (v3692 * max(max((bitcast<f32>(v3708) - v3702), ((v3702 - bitcast<f32>(v3712)) + 0f)), 0f));
											let v3717 = (!(v3699 == 0f));
											let v3718 = (!((((v3673 * ((v3667 * v3672) - (v3668 * v3671))) + (((v3668 * v3669) - (v3666 * v3672)) * v3674)) + (((v3666 * v3671) - (v3667 * v3669)) * v3676)) > 0f));
											var v3719 = 0f;
											var v3720 = false;
											var v3721 = 0u;
											var v3722 = false;
											var v3723 = 0f;
											var v3724 = 0f;
											var v3725 = 0f;
											var v3726 = v3152;
											var v3727 = false;
											var v3728 = (((v3714 * v3714) + (v3715 * v3715)) + (v3716 * v3716));
											var v3729 = (v3713 | (v3709 << 3u));
											var v3730 = 3e+38f;
											var v3731 = 0u;
											var v3732 = f32();
											var v3733 = bool();
											var v3734 = u32();
											var v3735 = bool();
											var v3736 = f32();
											var v3737 = f32();
											var v3738 = f32();
											var v3739 = f32();
											var v3740 = bool();
											var v3741 = f32();
											var v3742 = bool();
											loop {
												let v3743 = v3719;
												let v3744 = v3720;
												let v3745 = v3721;
												let v3746 = v3722;
												let v3747 = v3723;
												let v3748 = v3724;
												let v3749 = v3725;
												let v3750 = v3726;
												let v3751 = v3727;
												let v3752 = v3728;
												let v3753 = v3729;
												let v3754 = v3730;
												let v3755 = v3731;
												let v3756 = (v3752 < v3750);
												let v3757 = (v3753 & 7u);
												var v3758 = v3752;
												var v3759 = v3753;
												var v3760 = v3754;
												var v3761 = v3755;
												var v3762 = v3756;
												var v3763 = v3757;
												if (v3756 & (v3757 == 0u)) {
													var v3764 = v3755;
													var v3765 = v3754;
													var v3766 = v3753;
													var v3767 = f32();
													var v3768 = u32();
													var v3769 = bool();
													var v3770 = u32();
													var v3771 = u32();
													var v3772 = f32();
													loop {
														let v3773 = v3764;
														let v3774 = v3765;
														let v3775 = v3766;
														let v3776 = v3705 + (v3775 >> 3u) * 2u;
														let v3777 = pool_[v3776 * 4u];
														let v3778 = pool_[v3776 * 4u + 1u];
														let v3779 = pool_[v3776 * 4u + 2u];
														let v3780 = pool_[v3776 * 4u + 3u];
														let v3781 = pool_[v3776 * 4u + 4u];
														let v3782 = pool_[v3776 * 4u + 5u];
														let v3783 = pool_[v3776 * 4u + 6u];
														let v3784 = pool_[v3776 * 4u + 7u];
														let v3785 = (v3784 | (v3780 << 3u));
														let v3786 = (v3689 * max(max((bitcast<f32>(v3777) - v3700), ((v3700 - bitcast<f32>(v3781)) + 0f)), 0f));
														let v3787 = (v3690 * max(max((bitcast<f32>(v3778) - v3701), ((v3701 - bitcast<f32>(v3782)) + 0f)), 0f));
														let v3788 = (v3692 * max(max((bitcast<f32>(v3779) - v3702), ((v3702 - bitcast<f32>(v3783)) + 0f)), 0f));
														let v3789 = (((v3786 * v3786) + (v3787 * v3787)) + (v3788 * v3788));
														let v3790 = pool_[v3776 * 4u + 8u];
														let v3791 = pool_[v3776 * 4u + 9u];
														let v3792 = pool_[v3776 * 4u + 10u];
														let v3793 = pool_[v3776 * 4u + 11u];
														let v3794 = pool_[v3776 * 4u + 12u];
														let v3795 = pool_[v3776 * 4u + 13u];
														let v3796 = pool_[v3776 * 4u + 14u];
														let v3797 = pool_[v3776 * 4u + 15u];
														let v3798 = (v3797 | (v3793 << 3u));
														let v3799 = (v3689 * max(max((bitcast<f32>(v3790) - v3700), ((v3700 - bitcast<f32>(v3794)) + 0f)), 0f));
														let v3800 = (v3690 * max(max((bitcast<f32>(v3791) - v3701), ((v3701 - bitcast<f32>(v3795)) + 0f)), 0f));
														let v3801 = (v3692 * max(max((bitcast<f32>(v3792) - v3702), ((v3702 - bitcast<f32>(v3796)) + 0f)), 0f));
														let v3802 = (((v3799 * v3799) + (v3800 * v3800)) + (v3801 * v3801));
														let v3803 = (v3789 <= v3802);
														let v3804 = select(v3789, v3802, v3803);
														let v3805 = select(v3798, v3785, v3803);
														let v3806 = select(v3802, v3789, v3803);
														var v3807 = f32();
														var v3808 = true;
														if (!(v3804 < v3750)) {
															v3807 = min(v3804, v3774);
															v3808 = false;
														}
														var v3809 = v3807;
														var v3810 = v3773;
														if v3808 {
															stack[v3773 * 2u] = select(v3785, v3798, v3803);
															stack[v3773 * 2u + 1u] = bitcast<u32>(v3804);
															v3809 = v3774;
															v3810 = (v3773 + 1u);
														}
														let v3811 = (v3806 < v3750);
														let v3812 = (v3805 & 7u);
														if (!(v3811 & (v3812 == 0u))) {
															v3767 = v3809;
															v3768 = v3810;
															v3769 = v3811;
															v3770 = v3812;
															v3771 = v3805;
															v3772 = v3806;
															break;
														}
														else {
															v3764 = v3810;
															v3765 = v3809;
															v3766 = v3805;
															continue;
														}
													}
													v3758 = v3772;
													v3759 = v3771;
													v3760 = v3767;
													v3761 = v3768;
													v3762 = v3769;
													v3763 = v3770;
												}
												var v3813 = f32();
												var v3814 = true;
												if (!v3762) {
													v3813 = min(v3758, v3760);
													v3814 = false;
												}
												var v3815 = v3743;
												var v3816 = v3744;
												var v3817 = v3745;
												var v3818 = v3746;
												var v3819 = v3747;
												var v3820 = v3748;
												var v3821 = v3749;
												var v3822 = v3750;
												var v3823 = v3751;
												var v3824 = v3813;
												if v3814 {
													var v3825 = v3751;
													var v3826 = v3750;
													var v3827 = v3749;
													var v3828 = v3748;
													var v3829 = v3747;
													var v3830 = v3746;
													var v3831 = v3745;
													var v3832 = v3744;
													var v3833 = v3743;
													if (v3763 != 0u) {
														let v3834 = (v3759 >> 3u);
														let v3835 = colliders_[v3651];
														var v3836 = 0u;
														var v3837 = v3750;
														var v3838 = v3749;
														var v3839 = v3748;
														var v3840 = v3747;
														var v3841 = v3746;
														var v3842 = v3745;
														var v3843 = v3744;
														var v3844 = v3743;
														var v3845 = f32();
														var v3846 = bool();
														var v3847 = u32();
														var v3848 = bool();
														var v3849 = f32();
														var v3850 = f32();
														var v3851 = f32();
														var v3852 = f32();
														loop {
															let v3853 = v3836;
															let v3854 = v3837;
															let v3855 = v3838;
															let v3856 = v3839;
															let v3857 = v3840;
															let v3858 = v3841;
															let v3859 = v3842;
															let v3860 = v3843;
															let v3861 = v3844;
															let v3862 = (v3853 + v3834);
															let v3863 = (v3862 * 3u);
															let v3864 = v3835.z + v3863;
															let v3865 = pool_[v3864 * 4u];
															let v3866 = bitcast<f32>(v3865);
															let v3867 = pool_[v3864 * 4u + 1u];
															let v3868 = bitcast<f32>(v3867);
															let v3869 = pool_[v3864 * 4u + 2u];
															let v3870 = bitcast<f32>(v3869);
															let v3871 = pool_[v3864 * 4u + 4u];
															let v3872 = bitcast<f32>(v3871);
															let v3873 = pool_[v3864 * 4u + 5u];
															let v3874 = bitcast<f32>(v3873);
															let v3875 = pool_[v3864 * 4u + 6u];
															let v3876 = bitcast<f32>(v3875);
															let v3877 = pool_[v3864 * 4u + 8u];
															let v3878 = bitcast<f32>(v3877);
															let v3879 = pool_[v3864 * 4u + 9u];
															let v3880 = bitcast<f32>(v3879);
															let v3881 = pool_[v3864 * 4u + 10u];
															let v3882 = bitcast<f32>(v3881);
															var v3883 = v3866;
															var v3884 = v3868;
															var v3885 = v3870;
															var v3886 = v3872;
															var v3887 = v3874;
															var v3888 = v3876;
															var v3889 = v3878;
															var v3890 = v3880;
															var v3891 = v3882;
															if v3717 {
																let v3892 = colliders_[v3651 + 2u];
																let v3893 = v3892.x + v3863;
																let v3894 = pool_[v3893 * 4u];
																let v3895 = pool_[v3893 * 4u + 1u];
																let v3896 = pool_[v3893 * 4u + 2u];
																let v3897 = pool_[v3893 * 4u + 4u];
																let v3898 = pool_[v3893 * 4u + 5u];
																let v3899 = pool_[v3893 * 4u + 6u];
																let v3900 = pool_[v3893 * 4u + 8u];
																let v3901 = pool_[v3893 * 4u + 9u];
																let v3902 = pool_[v3893 * 4u + 10u];
																v3883 = (v3866 - (v3699 * bitcast<f32>(v3894)));
																v3884 = (v3868 - (v3699 * bitcast<f32>(v3895)));
																v3885 = (v3870 - (v3699 * bitcast<f32>(v3896)));
																v3886 = (v3872 - (v3699 * bitcast<f32>(v3897)));
																v3887 = (v3874 - (v3699 * bitcast<f32>(v3898)));
																v3888 = (v3876 - (v3699 * bitcast<f32>(v3899)));
																v3889 = (v3878 - (v3699 * bitcast<f32>(v3900)));
																v3890 = (v3880 - (v3699 * bitcast<f32>(v3901)));
																v3891 = (v3882 - (v3699 * bitcast<f32>(v3902)));
															}
															let v3903 = (v3883 - v3700);
															let v3904 = (v3884 - v3701);
															let v3905 = (v3885 - v3702);
															let v3906 = (v3886 - v3700);
															let v3907 = (v3887 - v3701);
															let v3908 = (v3888 - v3702);
															let v3909 = (v3889 - v3700);
															let v3910 = (v3890 - v3701);
															let v3911 = (v3891 - v3702);
															let v3912 = (v3689 * max(max(min(min(v3903, v3906), v3909), (0f - max(max(v3903, v3906), v3909))), 0f));
															let v3913 = (v3690 * max(max(min(min(v3904, v3907), v3910), (0f - max(max(v3904, v3907), v3910))), 0f));
															let v3914 = (v3692 * max(max(min(min(v3905, v3908), v3911), (0f - max(max(v3905, v3908), v3911))), 0f));
															var v3915 = v3861;
															var v3916 = v3860;
															var v3917 = v3859;
															var v3918 = v3858;
															var v3919 = v3857;
															var v3920 = v3856;
															var v3921 = v3855;
															var v3922 = v3854;
															if (!((((v3912 * v3912) + (v3913 * v3913)) + (v3914 * v3914)) >= v3854)) {
																let v3923 = (((v3666 * v3903) + (v3669 * v3904)) + (v3673 * v3905));
																let v3924 = (((v3667 * v3903) + (v3671 * v3904)) + (v3674 * v3905));
																let v3925 = (((v3668 * v3903) + (v3672 * v3904)) + (v3676 * v3905));
																let v3926 = (((v3666 * v3906) + (v3669 * v3907)) + (v3673 * v3908));
																let v3927 = (((v3667 * v3906) + (v3671 * v3907)) + (v3674 * v3908));
																let v3928 = (((v3668 * v3906) + (v3672 * v3907)) + (v3676 * v3908));
																let v3929 = (((v3666 * v3909) + (v3669 * v3910)) + (v3673 * v3911));
																let v3930 = (((v3667 * v3909) + (v3671 * v3910)) + (v3674 * v3911));
																let v3931 = (((v3668 * v3909) + (v3672 * v3910)) + (v3676 * v3911));
																let v3932 = (v3926 - v3923);
																let v3933 = (v3927 - v3924);
																let v3934 = (v3928 - v3925);
																let v3935 = (v3929 - v3926);
																let v3936 = (v3930 - v3927);
																let v3937 = (v3931 - v3928);
																let v3938 = (v3923 - v3929);
																let v3939 = (v3924 - v3930);
																let v3940 = (v3925 - v3931);
																let v3941 = ((v3933 * v3937) - (v3934 * v3936));
																let v3942 = ((v3934 * v3935) - (v3932 * v3937));
																let v3943 = ((v3932 * v3936) - (v3933 * v3935));
																let v3944 = inverseSqrt((((v3943 * v3943) + ((v3941 * v3941) + (v3942 * v3942))) + 1e-30f));
																let v3945 = (v3941 * v3944);
																let v3946 = (v3942 * v3944);
																let v3947 = (v3943 * v3944);
																let v3948 = ((v3925 * v3947) + ((v3923 * v3945) + (v3924 * v3946)));
																let v3949 = (-v3948);
																var v3950 = v3854;
																var v3951 = v3855;
																var v3952 = v3856;
																var v3953 = v3857;
																var v3954 = v3858;
																var v3955 = v3859;
																var v3956 = v3860;
																var v3957 = v3861;
																if (!((v3948 * v3948) >= v3854)) {
																	let v3958 = ((((((v3923 * v3933) - (v3924 * v3932)) * v3947) + ((((v3924 * v3934) - (v3925 * v3933)) * v3945) + (((v3925 * v3932) - (v3923 * v3934)) * v3946))) > 0f) & (((((v3926 * v3936) - (v3927 * v3935)) * v3947) + ((((v3927 * v3937) - (v3928 * v3936)) * v3945) + (((v3928 * v3935) - (v3926 * v3937)) * v3946))) > 0f));
																	let v3959 = ((((((v3929 * v3939) - (v3930 * v3938)) * v3947) + ((((v3930 * v3940) - (v3931 * v3939)) * v3945) + (((v3931 * v3938) - (v3929 * v3940)) * v3946))) > 0f) & v3958);
																	var v3960 = f32();
																	var v3961 = f32();
																	var v3962 = f32();
																	var v3963 = false;
																	var v3964 = true;
																	if (!v3959) {
																		let v3965 = min(max(((-((v3925 * v3934) + ((v3923 * v3932) + (v3924 * v3933)))) / (((v3934 * v3934) + ((v3932 * v3932) + (v3933 * v3933))) + 1e-36f)), 0f), 1f);
																		let v3966 = (v3923 + (v3932 * v3965));
																		let v3967 = (v3924 + (v3933 * v3965));
																		let v3968 = (v3925 + (v3934 * v3965));
																		let v3969 = min(max(((-((v3928 * v3937) + ((v3926 * v3935) + (v3927 * v3936)))) / (((v3937 * v3937) + ((v3935 * v3935) + (v3936 * v3936))) + 1e-36f)), 0f), 1f);
																		let v3970 = (v3926 + (v3935 * v3969));
																		let v3971 = (v3927 + (v3936 * v3969));
																		let v3972 = (v3928 + (v3937 * v3969));
																		let v3973 = (((v3968 * v3968) + ((v3966 * v3966) + (v3967 * v3967))) < ((v3972 * v3972) + ((v3970 * v3970) + (v3971 * v3971))));
																		let v3974 = select(v3970, v3966, v3973);
																		let v3975 = select(v3971, v3967, v3973);
																		let v3976 = select(v3972, v3968, v3973);
																		let v3977 = min(max(((-((v3931 * v3940) + ((v3929 * v3938) + (v3930 * v3939)))) / (((v3940 * v3940) + ((v3938 * v3938) + (v3939 * v3939))) + 1e-36f)), 0f), 1f);
																		let v3978 = (v3929 + (v3938 * v3977));
																		let v3979 = (v3930 + (v3939 * v3977));
																		let v3980 = (v3931 + (v3940 * v3977));
																		let v3981 = (((v3976 * v3976) + ((v3974 * v3974) + (v3975 * v3975))) < ((v3980 * v3980) + ((v3978 * v3978) + (v3979 * v3979))));
																		let v3982 = select(v3978, v3974, v3981);
																		let v3983 = select(v3979, v3975, v3981);
																		let v3984 = select(v3980, v3976, v3981);
																		v3960 = (-v3984);
																		v3961 = (-v3983);
																		v3962 = (-v3982);
																		v3963 = (((v3984 * v3984) + ((v3982 * v3982) + (v3983 * v3983))) < v3854);
																		v3964 = false;
																	}
																	var v3985 = v3960;
																	var v3986 = v3961;
																	var v3987 = v3962;
																	var v3988 = v3963;
																	if v3964 {
																		v3985 = (v3947 * v3949);
																		v3986 = (v3946 * v3949);
																		v3987 = (v3945 * v3949);
																		v3988 = true;
																	}
																	var v3989 = v3854;
																	var v3990 = v3855;
																	var v3991 = v3856;
																	var v3992 = v3857;
																	var v3993 = v3858;
																	var v3994 = v3859;
																	var v3995 = v3860;
																	var v3996 = v3861;
																	if v3988 {
																		let v3997 = (((v3945 * v3987) + (v3946 * v3986)) + (v3947 * v3985));
																		let v3998 = (((v3987 * v3987) + (v3986 * v3986)) + (v3985 * v3985));
																		let v3999 = (v3998 > 1e-24f);
																		let v4000 = select(v3945, v3987, v3999);
																		let v4001 = select(v3946, v3986, v3999);
																		let v4002 = select(v3947, v3985, v3999);
																		let v4003 = (v3997 * v3997);
																		let v4004 = (v4003 < (v3998 * 0.9999f));
																		var v4005 = 0f;
																		if (v4003 > (v3998 * 0.9f)) {
																			let v4006 = v3864 + u32((v3718 != (!(v3997 > 0f))));
																			let v4007 = pool_[v4006 * 4u + 3u];
																			v4005 = bitcast<f32>(v4007);
																		}
																		v3989 = v3998;
																		v3990 = v4000;
																		v3991 = v4001;
																		v3992 = v4002;
																		v3993 = true;
																		v3994 = v3862;
																		v3995 = v4004;
																		v3996 = v4005;
																	}
																	v3950 = v3989;
																	v3951 = v3990;
																	v3952 = v3991;
																	v3953 = v3992;
																	v3954 = v3993;
																	v3955 = v3994;
																	v3956 = v3995;
																	v3957 = v3996;
																}
																v3915 = v3957;
																v3916 = v3956;
																v3917 = v3955;
																v3918 = v3954;
																v3919 = v3953;
																v3920 = v3952;
																v3921 = v3951;
																v3922 = v3950;
															}
															let v4008 = (v3853 + 1u);
															if (v4008 == v3763) {
																v3845 = v3915;
																v3846 = v3916;
																v3847 = v3917;
																v3848 = v3918;
																v3849 = v3919;
																v3850 = v3920;
																v3851 = v3921;
																v3852 = v3922;
																break;
															}
															else {
																v3836 = v4008;
																v3837 = v3922;
																v3838 = v3921;
																v3839 = v3920;
																v3840 = v3919;
																v3841 = v3918;
																v3842 = v3917;
																v3843 = v3916;
																v3844 = v3915;
																continue;
															}
														}
														v3825 = true;
														v3826 = v3852;
														v3827 = v3851;
														v3828 = v3850;
														v3829 = v3849;
														v3830 = v3848;
														v3831 = v3847;
														v3832 = v3846;
														v3833 = v3845;
													}
													v3815 = v3833;
													v3816 = v3832;
													v3817 = v3831;
													v3818 = v3830;
													v3819 = v3829;
													v3820 = v3828;
													v3821 = v3827;
													v3822 = v3826;
													v3823 = v3825;
													v3824 = v3760;
												}
												let v4009 = (!v3816);
												var v4010 = u32();
												var v4011 = u32();
												var v4012 = f32();
												var v4013 = true;
												if (v3761 != 0u) {
													let v4014 = (v3761 + 4294967295u);
													let v4015 = stack[v4014 * 2u];
													let v4016 = stack[v4014 * 2u + 1u];
													v4010 = v4014;
													v4011 = v4015;
													v4012 = bitcast<f32>(v4016);
													v4013 = false;
												}
												if v4013 {
													v3732 = v3815;
													v3733 = v3816;
													v3734 = v3817;
													v3735 = v3818;
													v3736 = v3819;
													v3737 = v3820;
													v3738 = v3821;
													v3739 = v3822;
													v3740 = v3823;
													v3741 = v3824;
													v3742 = v4009;
													break;
												}
												else {
													v3719 = v3815;
													v3720 = v3816;
													v3721 = v3817;
													v3722 = v3818;
													v3723 = v3819;
													v3724 = v3820;
													v3725 = v3821;
													v3726 = v3822;
													v3727 = v3823;
													v3728 = v4012;
													v3729 = v4011;
													v3730 = v3824;
													v3731 = v4010;
													continue;
												}
											}
											let v4017 = select(select(max(sqrt(v3741), v3144), v3144, v3740), sqrt(v3739), v3735);
											let v4018 = inverseSqrt((((v3736 * v3736) + ((v3737 * v3737) + (v3738 * v3738))) + 1e-30f));
											let v4019 = (v3738 * v4018);
											let v4020 = (v3737 * v4018);
											let v4021 = (v3736 * v4018);
											let v4022 = min(min(v3689, v3690), v3692);
											let v4023 = max(max((((v3666 * v3666) + (v3667 * v3667)) + (v3668 * v3668)), (((v3669 * v3669) + (v3671 * v3671)) + (v3672 * v3672))), (((v3673 * v3673) + (v3674 * v3674)) + (v3676 * v3676)));
											let v4024 = select(0f, v4022, ((v4022 * v4022) > (v4023 * 0.6f)));
											let v4025 = (v4024 * v3732);
											var v4026 = v3648;
											if (v4017 < v3144) {
												var v4027 = u32();
												var v4028 = f32();
												var v4029 = f32();
												var v4030 = f32();
												var v4031 = f32();
												var v4032 = f32();
												var v4033 = f32();
												var v4034 = f32();
												var v4035 = u32();
												var v4036 = u32();
												var v4037 = false;
												var v4038 = true;
												if v3147 {
													let v4039 = ((v3662 * v4021) + ((v3655 * v4019) + (v3659 * v4020)));
													let v4040 = ((v3663 * v4021) + ((v3656 * v4019) + (v3660 * v4020)));
													let v4041 = ((v3664 * v4021) + ((v3658 * v4019) + (v3661 * v4020)));
													let v4042 = (((v3655 * 0f) + (v3659 * 0f)) + (v3662 * 0f));
													let v4043 = (((v3656 * 0f) + (v3660 * 0f)) + (v3663 * 0f));
													let v4044 = (((v3658 * 0f) + (v3661 * 0f)) + (v3664 * 0f));
													let v4045 = ((v3734 << 12u) | v3650);
													var v4046 = 0u;
													var v4047 = true;
													if (v3648 != 0u) {
														let v4048 = (v4017 * v4039);
														let v4049 = (v4017 * v4040);
														let v4050 = (v4017 * v4041);
														var v4051 = 0u;
														var v4052 = bool();
														var v4053 = u32();
														loop {
															let v4054 = v4051;
															let v4055 = v4054 * 2u;
															let v4056 = stack[v4055 * 4u + 67u];
															let v4057 = bitcast<f32>(v4056);
															var v4058 = u32();
															var v4059 = true;
															var v4060 = v4054;
															var v4061 = true;
															if (v4057 <= v4017) {
																let v4062 = stack[v4055 * 4u + 64u];
																let v4063 = stack[v4055 * 4u + 65u];
																let v4064 = stack[v4055 * 4u + 66u];
																var v4065 = u32();
																var v4066 = false;
																var v4067 = true;
																if (!((v4057 - ((v4050 * bitcast<f32>(v4064)) + ((v4048 * bitcast<f32>(v4062)) + (v4049 * bitcast<f32>(v4063))))) <= (abs(v4057) * 0.3f))) {
																	let v4068 = (v4054 + 1u);
																	v4065 = v4068;
																	v4066 = true;
																	v4067 = (v4068 == v3648);
																}
																v4058 = v4065;
																v4059 = v4066;
																v4060 = v3648;
																v4061 = v4067;
															}
															if v4061 {
																v4052 = v4059;
																v4053 = v4060;
																break;
															}
															else {
																v4051 = v4058;
																continue;
															}
														}
														v4046 = v4053;
														v4047 = v4052;
													}
													var v4069 = u32();
													var v4070 = f32();
													var v4071 = f32();
													var v4072 = f32();
													var v4073 = f32();
													var v4074 = f32();
													var v4075 = f32();
													var v4076 = f32();
													var v4077 = u32();
													var v4078 = v3648;
													var v4079 = false;
													if v4047 {
														var v4080 = v4046;
														var v4081 = v4045;
														var v4082 = v4044;
														var v4083 = v4043;
														var v4084 = v4042;
														var v4085 = v4017;
														var v4086 = v4041;
														var v4087 = v4040;
														var v4088 = v4039;
														if (v4046 < v3648) {
															let v4089 = (abs(v4017) * 0.3f);
															var v4090 = v4046;
															var v4091 = v4046;
															var v4092 = v4045;
															var v4093 = v4044;
															var v4094 = v4043;
															var v4095 = v4042;
															var v4096 = v4017;
															var v4097 = v4041;
															var v4098 = v4040;
															var v4099 = v4039;
															var v4100 = f32();
															var v4101 = f32();
															var v4102 = f32();
															var v4103 = f32();
															var v4104 = f32();
															var v4105 = f32();
															var v4106 = f32();
															var v4107 = u32();
															var v4108 = u32();
															loop {
																let v4109 = v4090;
																let v4110 = v4091;
																let v4111 = v4092;
																let v4112 = v4093;
																let v4113 = v4094;
																let v4114 = v4095;
																let v4115 = v4096;
																let v4116 = v4097;
																let v4117 = v4098;
																let v4118 = v4099;
																let v4119 = v4109 * 2u;
																let v4120 = stack[v4119 * 4u + 64u];
																let v4121 = bitcast<f32>(v4120);
																let v4122 = stack[v4119 * 4u + 65u];
																let v4123 = bitcast<f32>(v4122);
																let v4124 = stack[v4119 * 4u + 66u];
																let v4125 = bitcast<f32>(v4124);
																let v4126 = stack[v4119 * 4u + 67u];
																let v4127 = bitcast<f32>(v4126);
																var v4128 = v4118;
																var v4129 = v4117;
																var v4130 = v4116;
																var v4131 = v4115;
																var v4132 = v4114;
																var v4133 = v4113;
																var v4134 = v4112;
																var v4135 = v4111;
																var v4136 = v4110;
																if (!((v4017 - ((v4041 * (v4125 * v4127)) + ((v4039 * (v4121 * v4127)) + (v4040 * (v4123 * v4127))))) <= v4089)) {
																	let v4137 = stack[v4119 * 4u + 71u];
																	let v4138 = stack[v4119 * 4u + 70u];
																	let v4139 = stack[v4119 * 4u + 69u];
																	let v4140 = stack[v4119 * 4u + 68u];
																	let v4141 = v4110 * 2u;
																	stack[v4141 * 4u + 64u] = bitcast<u32>(v4118);
																	stack[v4141 * 4u + 65u] = bitcast<u32>(v4117);
																	stack[v4141 * 4u + 66u] = bitcast<u32>(v4116);
																	stack[v4141 * 4u + 67u] = bitcast<u32>(v4115);
																	stack[v4141 * 4u + 68u] = bitcast<u32>(v4114);
																	stack[v4141 * 4u + 69u] = bitcast<u32>(v4113);
																	stack[v4141 * 4u + 70u] = bitcast<u32>(v4112);
																	stack[v4141 * 4u + 71u] = v4111;
																	v4128 = v4121;
																	v4129 = v4123;
																	v4130 = v4125;
																	v4131 = v4127;
																	v4132 = bitcast<f32>(v4140);
																	v4133 = bitcast<f32>(v4139);
																	v4134 = bitcast<f32>(v4138);
																	v4135 = v4137;
																	v4136 = (v4110 + 1u);
																}
																let v4142 = (v4109 + 1u);
																if (v4142 == v3648) {
																	v4100 = v4128;
																	v4101 = v4129;
																	v4102 = v4130;
																	v4103 = v4131;
																	v4104 = v4132;
																	v4105 = v4133;
																	v4106 = v4134;
																	v4107 = v4135;
																	v4108 = v4136;
																	break;
																}
																else {
																	v4090 = v4142;
																	v4091 = v4136;
																	v4092 = v4135;
																	v4093 = v4134;
																	v4094 = v4133;
																	v4095 = v4132;
																	v4096 = v4131;
																	v4097 = v4130;
																	v4098 = v4129;
																	v4099 = v4128;
																	continue;
																}
															}
															v4080 = v4108;
															v4081 = v4107;
															v4082 = v4106;
															v4083 = v4105;
															v4084 = v4104;
															v4085 = v4103;
															v4086 = v4102;
															v4087 = v4101;
															v4088 = v4100;
														}
														v4069 = v4081;
														v4070 = v4082;
														v4071 = v4083;
														v4072 = v4084;
														v4073 = v4085;
														v4074 = v4086;
														v4075 = v4087;
														v4076 = v4088;
														v4077 = v4080;
														v4078 = v4080;
														v4079 = (v4080 < 4u);
													}
													v4027 = v4069;
													v4028 = v4070;
													v4029 = v4071;
													v4030 = v4072;
													v4031 = v4073;
													v4032 = v4074;
													v4033 = v4075;
													v4034 = v4076;
													v4035 = v4077;
													v4036 = v4078;
													v4037 = v4079;
													v4038 = false;
												}
												var v4143 = v4027;
												var v4144 = v4028;
												var v4145 = v4029;
												var v4146 = v4030;
												var v4147 = v4031;
												var v4148 = v4032;
												var v4149 = v4033;
												var v4150 = v4034;
												var v4151 = v4035;
												var v4152 = v4036;
												var v4153 = v4037;
												if v4038 {
													let v4154 = colliders_[v3651 + 1u];
													let v4155 = (v3734 * 3u);
													let v4156 = v4154.x * 4u + v4155;
													let v4157 = pool_[v4156];
													let v4158 = pool_[v4156 + 1u];
													let v4159 = pool_[v4156 + 2u];
													let v4160 = ((v4158 | v4157) | v4159);
													var v4161 = v4021;
													var v4162 = v4020;
													var v4163 = v4019;
													var v4164 = v4017;
													if ((v4160 & 1073741823u) != 0u) {
														let v4165 = colliders_[v3651];
														let v4166 = (v3698 - (v4017 * v4021));
														let v4167 = (v3697 - (v4017 * v4020));
														let v4168 = (v3696 - (v4017 * v4019));
														let v4169 = v4165.z + v4155;
														let v4170 = pool_[v4169 * 4u];
														let v4171 = bitcast<f32>(v4170);
														let v4172 = pool_[v4169 * 4u + 1u];
														let v4173 = bitcast<f32>(v4172);
														let v4174 = pool_[v4169 * 4u + 2u];
														let v4175 = bitcast<f32>(v4174);
														let v4176 = ((((v3666 * v4171) + (v3669 * v4173)) + (v3673 * v4175)) - v4168);
														let v4177 = ((((v3667 * v4171) + (v3671 * v4173)) + (v3674 * v4175)) - v4167);
														let v4178 = ((((v3668 * v4171) + (v3672 * v4173)) + (v3676 * v4175)) - v4166);
														stack[0u] = bitcast<u32>(v4176);
														stack[1u] = bitcast<u32>(v4177);
														stack[2u] = bitcast<u32>(v4178);
														let v4179 = pool_[v4169 * 4u + 4u];
														let v4180 = bitcast<f32>(v4179);
														let v4181 = pool_[v4169 * 4u + 5u];
														let v4182 = bitcast<f32>(v4181);
														let v4183 = pool_[v4169 * 4u + 6u];
														let v4184 = bitcast<f32>(v4183);
														let v4185 = ((((v3666 * v4180) + (v3669 * v4182)) + (v3673 * v4184)) - v4168);
														let v4186 = ((((v3667 * v4180) + (v3671 * v4182)) + (v3674 * v4184)) - v4167);
														let v4187 = ((((v3668 * v4180) + (v3672 * v4182)) + (v3676 * v4184)) - v4166);
														stack[3u] = bitcast<u32>(v4185);
														stack[4u] = bitcast<u32>(v4186);
														stack[5u] = bitcast<u32>(v4187);
														let v4188 = pool_[v4169 * 4u + 8u];
														let v4189 = bitcast<f32>(v4188);
														let v4190 = pool_[v4169 * 4u + 9u];
														let v4191 = bitcast<f32>(v4190);
														let v4192 = pool_[v4169 * 4u + 10u];
														let v4193 = bitcast<f32>(v4192);
														let v4194 = ((((v3666 * v4189) + (v3669 * v4191)) + (v3673 * v4193)) - v4168);
														let v4195 = ((((v3667 * v4189) + (v3671 * v4191)) + (v3674 * v4193)) - v4167);
														let v4196 = ((((v3668 * v4189) + (v3672 * v4191)) + (v3676 * v4193)) - v4166);
														stack[6u] = bitcast<u32>(v4194);
														stack[7u] = bitcast<u32>(v4195);
														stack[8u] = bitcast<u32>(v4196);
														let v4197 = (v4185 - v4176);
														let v4198 = (v4186 - v4177);
														let v4199 = (v4187 - v4178);
														let v4200 = (v4194 - v4176);
														let v4201 = (v4195 - v4177);
														let v4202 = (v4196 - v4178);
														let v4203 = ((v4198 * v4202) - (v4199 * v4201));
														let v4204 = ((v4199 * v4200) - (v4197 * v4202));
														let v4205 = ((v4197 * v4201) - (v4198 * v4200));
														var v4206 = 1f;
														if v3733 {
															let v4207 = inverseSqrt((((v4205 * v4205) + ((v4203 * v4203) + (v4204 * v4204))) + 1e-30f));
															v4206 = ((v4021 * (v4205 * v4207)) + ((v4019 * (v4203 * v4207)) + (v4020 * (v4204 * v4207))));
														}
														var v4208 = v4019;
														var v4209 = v4020;
														var v4210 = v4021;
														if v3733 {
															let v4211 = inverseSqrt((((v4205 * v4205) + ((v4203 * v4203) + (v4204 * v4204))) + 1e-30f));
															let v4212 = select(1f, (-1f), (v4206 < 0f));
															v4208 = (v4212 * (v4203 * v4211));
															v4209 = (v4212 * (v4204 * v4211));
															v4210 = (v4212 * (v4205 * v4211));
														}
														let v4213 = (((v3666 * v4208) + (v3667 * v4209)) + (v3668 * v4210));
														let v4214 = (((v3669 * v4208) + (v3671 * v4209)) + (v3672 * v4210));
														let v4215 = (((v3673 * v4208) + (v3674 * v4209)) + (v3676 * v4210));
														let v4216 = (v4180 - v4171);
														let v4217 = (v4182 - v4173);
														let v4218 = (v4184 - v4175);
														let v4219 = (v4189 - v4171);
														let v4220 = (v4191 - v4173);
														let v4221 = (v4193 - v4175);
														let v4222 = sqrt(((v4215 * v4215) + ((v4213 * v4213) + (v4214 * v4214))));
														let v4223 = select(v4222, (-v4222), (((((v4216 * v4220) - (v4217 * v4219)) * v4215) + ((((v4217 * v4221) - (v4218 * v4220)) * v4213) + (((v4218 * v4219) - (v4216 * v4221)) * v4214))) < 0f));
														let v4224 = (v4223 * 0.001953125f);
														let v4225 = (!(v4024 == 0f));
														let v4226 = (1f / (((v4203 * v4208) + (v4204 * v4209)) + (v4205 * v4210)));
														var v4227 = 0u;
														var v4228 = f32();
														var v4229 = f32();
														var v4230 = f32();
														var v4231 = f32();
														var v4232 = f32();
														var v4233 = f32();
														var v4234 = f32();
														var v4235 = f32();
														var v4236 = u32();
														loop {
															let v4237 = v4227;
															let v4238 = v4228;
															let v4239 = v4229;
															let v4240 = v4230;
															let v4241 = v4231;
															var v4242 = u32();
															var v4243 = v4241;
															var v4244 = v4240;
															var v4245 = v4239;
															var v4246 = v4238;
															var v4247 = true;
															if (v4237 != 3u) {
																let v4248 = (v4237 + 1u);
																let v4249 = v4156 + v4237;
																let v4250 = pool_[v4249];
																let v4251 = f32(i32(u32(i32((v4250 << 22u)) >> 22u)));
																let v4252 = f32(i32(u32(i32((v4250 << 12u)) >> 22u)));
																let v4253 = f32(i32(u32(i32((v4250 << 2u)) >> 22u)));
																let v4254 = (v4224 * ((v3680 * v4253) + ((v3678 * v4251) + (v3679 * v4252))));
																let v4255 = (v4224 * ((v3684 * v4253) + ((v3682 * v4251) + (v3683 * v4252))));
																let v4256 = (v4224 * ((v3688 * v4253) + ((v3685 * v4251) + (v3687 * v4252))));
																let v4257 = v4237 * 3u;
																stack[v4257 + 9u] = bitcast<u32>(v4254);
																stack[v4257 + 10u] = bitcast<u32>(v4255);
																stack[v4257 + 11u] = bitcast<u32>(v4256);
																let v4258 = (v4225 | (!(((v4256 * v4256) + ((v4254 * v4254) + (v4255 * v4255))) > 0.09f)));
																let v4259 = (!v4258);
																var v4260 = v4017;
																var v4261 = v4019;
																var v4262 = v4020;
																var v4263 = v4021;
																if v4258 {
																	let v4264 = ((v4237 + 2u) % 3u) * 3u;
																	let v4265 = stack[v4264];
																	let v4266 = stack[v4264 + 1u];
																	let v4267 = stack[v4264 + 2u];
																	let v4268 = select(v4248, 0u, (v4248 == 3u)) * 3u;
																	let v4269 = stack[v4268];
																	let v4270 = bitcast<f32>(v4269);
																	let v4271 = stack[v4268 + 1u];
																	let v4272 = bitcast<f32>(v4271);
																	let v4273 = stack[v4268 + 2u];
																	let v4274 = bitcast<f32>(v4273);
																	let v4275 = (bitcast<f32>(v4265) - v4270);
																	let v4276 = (bitcast<f32>(v4266) - v4272);
																	let v4277 = (bitcast<f32>(v4267) - v4274);
																	let v4278 = (v4226 * ((v4209 * v4277) - (v4210 * v4276)));
																	let v4279 = (v4226 * ((v4210 * v4275) - (v4208 * v4277)));
																	let v4280 = (v4226 * ((v4208 * v4276) - (v4209 * v4275)));
																	let v4281 = v4237 * 3u;
																	stack[v4281 + 18u] = bitcast<u32>(v4278);
																	stack[v4281 + 19u] = bitcast<u32>(v4279);
																	stack[v4281 + 20u] = bitcast<u32>(v4280);
																	local2[v4237] = bitcast<u32>((-((v4274 * v4280) + ((v4270 * v4278) + (v4272 * v4279)))));
																	v4260 = v4238;
																	v4261 = v4239;
																	v4262 = v4240;
																	v4263 = v4241;
																}
																v4242 = v4248;
																v4243 = v4263;
																v4244 = v4262;
																v4245 = v4261;
																v4246 = v4260;
																v4247 = v4259;
															}
															if v4247 {
																v4232 = v4243;
																v4233 = v4244;
																v4234 = v4245;
																v4235 = v4246;
																v4236 = v4237;
																break;
															}
															else {
																v4227 = v4242;
																v4228 = v4246;
																v4229 = v4245;
																v4230 = v4244;
																v4231 = v4243;
																continue;
															}
														}
														var v4282 = v4232;
														var v4283 = v4233;
														var v4284 = v4234;
														var v4285 = v4235;
														if (v4236 > 2u) {
															var v4286 = 0u;
															var v4287 = 0f;
															var v4288 = 0f;
															var v4289 = 0f;
															var v4290 = 0f;
															var v4291 = f32();
															var v4292 = f32();
															var v4293 = f32();
															var v4294 = f32();
															loop {
																let v4295 = v4286;
																let v4296 = v4287;
																let v4297 = v4288;
																let v4298 = v4289;
																let v4299 = v4290;
																let v4300 = (v4295 + 1u);
																let v4301 = (v4300 == 3u);
																let v4302 = select(v4300, 0u, v4301);
																let v4303 = v4295 * 3u;
																let v4304 = stack[v4303];
																let v4305 = stack[v4303 + 1u];
																let v4306 = stack[v4303 + 2u];
																let v4307 = v4302 * 3u;
																let v4308 = stack[v4307];
																let v4309 = stack[v4307 + 1u];
																let v4310 = stack[v4307 + 2u];
																let v4311 = (bitcast<f32>(v4304) - bitcast<f32>(v4308));
																let v4312 = (bitcast<f32>(v4305) - bitcast<f32>(v4309));
																let v4313 = (bitcast<f32>(v4306) - bitcast<f32>(v4310));
																let v4314 = v4295 * 3u;
																let v4315 = stack[v4314 + 9u];
																let v4316 = stack[v4314 + 10u];
																let v4317 = stack[v4314 + 11u];
																let v4318 = v4302 * 3u;
																let v4319 = stack[v4318 + 9u];
																let v4320 = stack[v4318 + 10u];
																let v4321 = stack[v4318 + 11u];
																let v4322 = (((v4311 * (bitcast<f32>(v4315) - bitcast<f32>(v4319))) + (v4312 * (bitcast<f32>(v4316) - bitcast<f32>(v4320)))) + (v4313 * (bitcast<f32>(v4317) - bitcast<f32>(v4321))));
																let v4323 = ((v4322 * 0.5f) * min(max((4f - ((abs(v4322) * 4f) / (sqrt((((v4311 * v4311) + (v4312 * v4312)) + (v4313 * v4313))) * 0.7f))), 0f), 1f));
																let v4324 = local2[v4295];
																let v4325 = bitcast<f32>(v4324);
																let v4326 = local2[v4302];
																let v4327 = bitcast<f32>(v4326);
																let v4328 = (v4296 + ((v4325 * v4327) * v4323));
																let v4329 = v4295 * 3u;
																let v4330 = stack[v4329 + 18u];
																let v4331 = stack[v4329 + 19u];
																let v4332 = stack[v4329 + 20u];
																let v4333 = v4302 * 3u;
																let v4334 = stack[v4333 + 18u];
																let v4335 = stack[v4333 + 19u];
																let v4336 = stack[v4333 + 20u];
																let v4337 = (v4297 + (((v4327 * bitcast<f32>(v4330)) + (v4325 * bitcast<f32>(v4334))) * v4323));
																let v4338 = (v4298 + (((v4327 * bitcast<f32>(v4331)) + (v4325 * bitcast<f32>(v4335))) * v4323));
																let v4339 = (v4299 + (((v4327 * bitcast<f32>(v4332)) + (v4325 * bitcast<f32>(v4336))) * v4323));
																if v4301 {
																	v4291 = v4328;
																	v4292 = v4337;
																	v4293 = v4338;
																	v4294 = v4339;
																	break;
																}
																else {
																	v4286 = v4300;
																	v4287 = v4328;
																	v4288 = v4337;
																	v4289 = v4338;
																	v4290 = v4339;
																	continue;
																}
															}
															var v4340 = v4021;
															var v4341 = v4020;
															var v4342 = v4019;
															var v4343 = v4017;
															if (!(v4291 >= 0f)) {
																let v4344 = min(max((((v4291 * 2f) / v126) + 2f), 0f), 1f);
																let v4345 = ((v4210 * v4294) + ((v4209 * v4293) + (v4208 * v4292)));
																let v4346 = (v4208 - ((v4292 - (v4208 * v4345)) * v4344));
																let v4347 = (v4209 - ((v4293 - (v4209 * v4345)) * v4344));
																let v4348 = (v4210 - ((v4294 - (v4210 * v4345)) * v4344));
																let v4349 = inverseSqrt((((v4348 * v4348) + ((v4346 * v4346) + (v4347 * v4347))) + 1e-30f));
																v4340 = (v4348 * v4349);
																v4341 = (v4347 * v4349);
																v4342 = (v4346 * v4349);
																v4343 = (v4017 + (abs(v4206) * min((-v4291), v126)));
															}
															v4282 = v4340;
															v4283 = v4341;
															v4284 = v4342;
															v4285 = v4343;
														}
														v4161 = v4282;
														v4162 = v4283;
														v4163 = v4284;
														v4164 = v4285;
													}
													var v4350 = u32();
													var v4351 = f32();
													var v4352 = f32();
													var v4353 = f32();
													var v4354 = f32();
													var v4355 = f32();
													var v4356 = f32();
													var v4357 = f32();
													var v4358 = u32();
													var v4359 = u32();
													var v4360 = v4037;
													var v4361 = true;
													if v3742 {
														let v4362 = colliders_[v3651];
														let v4363 = v4362.z + v4155;
														let v4364 = ((v3668 * v4021) + ((v3666 * v4019) + (v3667 * v4020)));
														let v4365 = ((v3672 * v4021) + ((v3669 * v4019) + (v3671 * v4020)));
														let v4366 = ((v3676 * v4021) + ((v3673 * v4019) + (v3674 * v4020)));
														let v4367 = pool_[v4363 * 4u];
														let v4368 = bitcast<f32>(v4367);
														let v4369 = pool_[v4363 * 4u + 1u];
														let v4370 = bitcast<f32>(v4369);
														let v4371 = pool_[v4363 * 4u + 2u];
														let v4372 = bitcast<f32>(v4371);
														let v4373 = pool_[v4363 * 4u + 4u];
														let v4374 = pool_[v4363 * 4u + 5u];
														let v4375 = pool_[v4363 * 4u + 6u];
														let v4376 = (bitcast<f32>(v4373) - v4368);
														let v4377 = (bitcast<f32>(v4374) - v4370);
														let v4378 = (bitcast<f32>(v4375) - v4372);
														let v4379 = pool_[v4363 * 4u + 8u];
														let v4380 = pool_[v4363 * 4u + 9u];
														let v4381 = pool_[v4363 * 4u + 10u];
														let v4382 = (bitcast<f32>(v4379) - v4368);
														let v4383 = (bitcast<f32>(v4380) - v4370);
														let v4384 = (bitcast<f32>(v4381) - v4372);
														let v4385 = (((v4366 * ((v4376 * v4383) - (v4377 * v4382))) + ((v4364 * ((v4377 * v4384) - (v4378 * v4383))) + (v4365 * ((v4378 * v4382) - (v4376 * v4384))))) < 0f);
														var v4386 = 0f;
														var v4387 = 0u;
														var v4388 = f32();
														loop {
															let v4389 = v4386;
															let v4390 = v4387;
															let v4391 = (v4390 + v4155);
															let v4392 = (v4390 + 1u);
															let v4393 = (v4392 == 3u);
															let v4394 = (select(v4392, 0u, v4393) + v4155);
															let v4395 = v4362.z + v4394;
															let v4396 = pool_[v4395 * 4u];
															let v4397 = pool_[v4395 * 4u + 1u];
															let v4398 = pool_[v4395 * 4u + 2u];
															let v4399 = v4362.z + v4391;
															let v4400 = pool_[v4399 * 4u];
															let v4401 = pool_[v4399 * 4u + 1u];
															let v4402 = pool_[v4399 * 4u + 2u];
															let v4403 = (bitcast<f32>(v4396) - bitcast<f32>(v4400));
															let v4404 = (bitcast<f32>(v4397) - bitcast<f32>(v4401));
															let v4405 = (bitcast<f32>(v4398) - bitcast<f32>(v4402));
															let v4406 = v4154.x * 4u + v4391;
															let v4407 = pool_[v4406];
															let v4408 = v4154.x * 4u + v4394;
															let v4409 = pool_[v4408];
															let v4410 = ((v4403 * f32(i32((u32(i32((v4407 << 22u)) >> 22u) - u32(i32((v4409 << 22u)) >> 22u))))) + (v4404 * f32(i32((u32(i32((v4407 << 12u)) >> 22u) - u32(i32((v4409 << 12u)) >> 22u))))));
															let v4411 = ((v4405 * f32(i32((u32(i32((v4407 << 2u)) >> 22u) - u32(i32((v4409 << 2u)) >> 22u))))) + v4410);
															let v4412 = max(v4389, (select(v4411, (-v4411), v4385) / (((((v4403 * v4403) + (v4404 * v4404)) + (v4405 * v4405)) * 512f) + 1e-36f)));
															if v4393 {
																v4388 = v4412;
																break;
															}
															else {
																v4386 = v4412;
																v4387 = v4392;
																continue;
															}
														}
														let v4413 = colliders_[v3651 + 25u];
														var v4414 = u32();
														var v4415 = f32();
														var v4416 = f32();
														var v4417 = f32();
														var v4418 = f32();
														var v4419 = f32();
														var v4420 = f32();
														var v4421 = f32();
														var v4422 = u32();
														var v4423 = v3648;
														var v4424 = v4037;
														if (!(bitcast<f32>(v4413.y) > 0f)) {
															let v4425 = (v4388 / sqrt(((v4366 * v4366) + ((v4364 * v4364) + (v4365 * v4365)))));
															let v4426 = select(0f, (-sqrt(v4425)), ((v103 * v4425) > 0.25f));
															let v4427 = (v4021 * v4426);
															let v4428 = (v4020 * v4426);
															let v4429 = (v4019 * v4426);
															let v4430 = colliders_[v3651 + 26u];
															let v4431 = (v124 * bitcast<f32>(v4430.y));
															let v4432 = (v124 * bitcast<f32>(v4430.z));
															let v4433 = (v124 * bitcast<f32>(v4430.w));
															let v4434 = (v4164 + (v103 * min((((((v4431 + v4432) + v4433) * 0.7853982f) / (((v4431 * v4433) + ((v4431 * v4432) + (v4432 * v4433))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4435 = (((v3655 * v4163) + (v3659 * v4162)) + (v3662 * v4161));
															let v4436 = (((v3656 * v4163) + (v3660 * v4162)) + (v3663 * v4161));
															let v4437 = (((v3658 * v4163) + (v3661 * v4162)) + (v3664 * v4161));
															let v4438 = ((v3662 * v4427) + ((v3655 * v4429) + (v3659 * v4428)));
															let v4439 = ((v3663 * v4427) + ((v3656 * v4429) + (v3660 * v4428)));
															let v4440 = ((v3664 * v4427) + ((v3658 * v4429) + (v3661 * v4428)));
															let v4441 = ((v3734 << 12u) | v3650);
															var v4442 = 0u;
															var v4443 = true;
															if (v3648 != 0u) {
																let v4444 = (!(((v4440 * v4440) + ((v4438 * v4438) + (v4439 * v4439))) == 0f));
																let v4445 = (v4435 * v4434);
																let v4446 = (v4436 * v4434);
																let v4447 = (v4437 * v4434);
																var v4448 = 0u;
																var v4449 = bool();
																var v4450 = u32();
																loop {
																	let v4451 = v4448;
																	let v4452 = v4451 * 2u;
																	let v4453 = stack[v4452 * 4u + 67u];
																	let v4454 = bitcast<f32>(v4453);
																	var v4455 = u32();
																	var v4456 = true;
																	var v4457 = v4451;
																	var v4458 = true;
																	if (v4454 <= v4434) {
																		let v4459 = stack[v4452 * 4u + 64u];
																		let v4460 = bitcast<f32>(v4459);
																		let v4461 = stack[v4452 * 4u + 65u];
																		let v4462 = bitcast<f32>(v4461);
																		let v4463 = stack[v4452 * 4u + 66u];
																		let v4464 = bitcast<f32>(v4463);
																		let v4465 = (((v4435 * v4460) + (v4436 * v4462)) + (v4437 * v4464));
																		var v4466 = bool();
																		var v4467 = false;
																		var v4468 = true;
																		if v4444 {
																			var v4469 = bool();
																			var v4470 = false;
																			if (!(v4465 > 0.48f)) {
																				v4469 = ((v4454 - ((v4447 * v4464) + ((v4445 * v4460) + (v4446 * v4462)))) <= (abs(v4454) * 0.3f));
																				v4470 = true;
																			}
																			v4466 = v4469;
																			v4467 = v4470;
																			v4468 = false;
																		}
																		var v4471 = v4466;
																		var v4472 = v4467;
																		if v4468 {
																			v4471 = (v4465 > 0.95f);
																			v4472 = true;
																		}
																		var v4473 = u32();
																		var v4474 = v4468;
																		var v4475 = true;
																		if v4472 {
																			var v4476 = u32();
																			var v4477 = false;
																			var v4478 = true;
																			if (!v4471) {
																				let v4479 = (v4451 + 1u);
																				v4476 = v4479;
																				v4477 = true;
																				v4478 = (v4479 == v3648);
																			}
																			v4473 = v4476;
																			v4474 = v4477;
																			v4475 = v4478;
																		}
																		v4455 = v4473;
																		v4456 = v4474;
																		v4457 = v3648;
																		v4458 = v4475;
																	}
																	if v4458 {
																		v4449 = v4456;
																		v4450 = v4457;
																		break;
																	}
																	else {
																		v4448 = v4455;
																		continue;
																	}
																}
																v4442 = v4450;
																v4443 = v4449;
															}
															var v4480 = u32();
															var v4481 = f32();
															var v4482 = f32();
															var v4483 = f32();
															var v4484 = f32();
															var v4485 = f32();
															var v4486 = f32();
															var v4487 = f32();
															var v4488 = u32();
															var v4489 = v3648;
															var v4490 = v4037;
															if v4443 {
																var v4491 = v4442;
																var v4492 = v4441;
																var v4493 = v4440;
																var v4494 = v4439;
																var v4495 = v4438;
																var v4496 = v4434;
																var v4497 = v4437;
																var v4498 = v4436;
																var v4499 = v4435;
																if (v4442 < v3648) {
																	let v4500 = (abs(v4434) * 0.3f);
																	var v4501 = v4442;
																	var v4502 = v4442;
																	var v4503 = v4441;
																	var v4504 = v4440;
																	var v4505 = v4439;
																	var v4506 = v4438;
																	var v4507 = v4434;
																	var v4508 = v4437;
																	var v4509 = v4436;
																	var v4510 = v4435;
																	var v4511 = f32();
																	var v4512 = f32();
																	var v4513 = f32();
																	var v4514 = f32();
																	var v4515 = f32();
																	var v4516 = f32();
																	var v4517 = f32();
																	var v4518 = u32();
																	var v4519 = u32();
																	loop {
																		let v4520 = v4501;
																		let v4521 = v4502;
																		let v4522 = v4503;
																		let v4523 = v4504;
																		let v4524 = v4505;
																		let v4525 = v4506;
																		let v4526 = v4507;
																		let v4527 = v4508;
																		let v4528 = v4509;
																		let v4529 = v4510;
																		let v4530 = v4520 * 2u;
																		let v4531 = stack[v4530 * 4u + 64u];
																		let v4532 = bitcast<f32>(v4531);
																		let v4533 = stack[v4530 * 4u + 65u];
																		let v4534 = bitcast<f32>(v4533);
																		let v4535 = stack[v4530 * 4u + 66u];
																		let v4536 = bitcast<f32>(v4535);
																		let v4537 = stack[v4530 * 4u + 67u];
																		let v4538 = bitcast<f32>(v4537);
																		let v4539 = stack[v4530 * 4u + 68u];
																		let v4540 = bitcast<f32>(v4539);
																		let v4541 = stack[v4530 * 4u + 69u];
																		let v4542 = bitcast<f32>(v4541);
																		let v4543 = stack[v4530 * 4u + 70u];
																		let v4544 = bitcast<f32>(v4543);
																		let v4545 = stack[v4530 * 4u + 71u];
																		let v4546 = (((v4435 * v4532) + (v4436 * v4534)) + (v4437 * v4536));
																		var v4547 = bool();
																		var v4548 = false;
																		var v4549 = true;
																		if (!((((v4540 * v4540) + (v4542 * v4542)) + (v4544 * v4544)) == 0f)) {
																			var v4550 = bool();
																			var v4551 = false;
																			if (!(v4546 > 0.48f)) {
																				v4550 = ((v4434 - ((v4437 * (v4536 * v4538)) + ((v4435 * (v4532 * v4538)) + (v4436 * (v4534 * v4538))))) <= v4500);
																				v4551 = true;
																			}
																			v4547 = v4550;
																			v4548 = v4551;
																			v4549 = false;
																		}
																		var v4552 = v4547;
																		var v4553 = v4548;
																		if v4549 {
																			v4552 = (v4546 > 0.95f);
																			v4553 = true;
																		}
																		var v4554 = v4529;
																		var v4555 = v4528;
																		var v4556 = v4527;
																		var v4557 = v4526;
																		var v4558 = v4525;
																		var v4559 = v4524;
																		var v4560 = v4523;
																		var v4561 = v4522;
																		var v4562 = v4521;
																		if v4553 {
																			var v4563 = v4521;
																			var v4564 = v4522;
																			var v4565 = v4523;
																			var v4566 = v4524;
																			var v4567 = v4525;
																			var v4568 = v4526;
																			var v4569 = v4527;
																			var v4570 = v4528;
																			var v4571 = v4529;
																			if (!v4552) {
																				let v4572 = v4521 * 2u;
																				stack[v4572 * 4u + 64u] = bitcast<u32>(v4529);
																				stack[v4572 * 4u + 65u] = bitcast<u32>(v4528);
																				stack[v4572 * 4u + 66u] = bitcast<u32>(v4527);
																				stack[v4572 * 4u + 67u] = bitcast<u32>(v4526);
																				stack[v4572 * 4u + 68u] = bitcast<u32>(v4525);
																				stack[v4572 * 4u + 69u] = bitcast<u32>(v4524);
																				stack[v4572 * 4u + 70u] = bitcast<u32>(v4523);
																				stack[v4572 * 4u + 71u] = v4522;
																				v4563 = (v4521 + 1u);
																				v4564 = v4545;
																				v4565 = v4544;
																				v4566 = v4542;
																				v4567 = v4540;
																				v4568 = v4538;
																				v4569 = v4536;
																				v4570 = v4534;
																				v4571 = v4532;
																			}
																			v4554 = v4571;
																			v4555 = v4570;
																			v4556 = v4569;
																			v4557 = v4568;
																			v4558 = v4567;
																			v4559 = v4566;
																			v4560 = v4565;
																			v4561 = v4564;
																			v4562 = v4563;
																		}
																		let v4573 = (v4520 + 1u);
																		if (v4573 == v3648) {
																			v4511 = v4554;
																			v4512 = v4555;
																			v4513 = v4556;
																			v4514 = v4557;
																			v4515 = v4558;
																			v4516 = v4559;
																			v4517 = v4560;
																			v4518 = v4561;
																			v4519 = v4562;
																			break;
																		}
																		else {
																			v4501 = v4573;
																			v4502 = v4562;
																			v4503 = v4561;
																			v4504 = v4560;
																			v4505 = v4559;
																			v4506 = v4558;
																			v4507 = v4557;
																			v4508 = v4556;
																			v4509 = v4555;
																			v4510 = v4554;
																			continue;
																		}
																	}
																	v4491 = v4519;
																	v4492 = v4518;
																	v4493 = v4517;
																	v4494 = v4516;
																	v4495 = v4515;
																	v4496 = v4514;
																	v4497 = v4513;
																	v4498 = v4512;
																	v4499 = v4511;
																}
																v4480 = v4492;
																v4481 = v4493;
																v4482 = v4494;
																v4483 = v4495;
																v4484 = v4496;
																v4485 = v4497;
																v4486 = v4498;
																v4487 = v4499;
																v4488 = v4491;
																v4489 = v4491;
																v4490 = (v4491 < 4u);
															}
															v4414 = v4480;
															v4415 = v4481;
															v4416 = v4482;
															v4417 = v4483;
															v4418 = v4484;
															v4419 = v4485;
															v4420 = v4486;
															v4421 = v4487;
															v4422 = v4488;
															v4423 = v4489;
															v4424 = v4490;
														}
														v4350 = v4414;
														v4351 = v4415;
														v4352 = v4416;
														v4353 = v4417;
														v4354 = v4418;
														v4355 = v4419;
														v4356 = v4420;
														v4357 = v4421;
														v4358 = v4422;
														v4359 = v4423;
														v4360 = v4424;
														v4361 = false;
													}
													var v4574 = v4350;
													var v4575 = v4351;
													var v4576 = v4352;
													var v4577 = v4353;
													var v4578 = v4354;
													var v4579 = v4355;
													var v4580 = v4356;
													var v4581 = v4357;
													var v4582 = v4358;
													var v4583 = v4359;
													var v4584 = v4360;
													if v4361 {
														let v4585 = colliders_[v3651];
														var v4586 = f32();
														var v4587 = f32();
														var v4588 = f32();
														var v4589 = f32();
														var v4590 = f32();
														var v4591 = f32();
														var v4592 = f32();
														var v4593 = f32();
														var v4594 = f32();
														var v4595 = f32();
														var v4596 = f32();
														var v4597 = f32();
														var v4598 = f32();
														var v4599 = true;
														if ((v4160 & 1073741824u) != 0u) {
															let v4600 = (v4017 * v4019);
															let v4601 = (v4017 * v4020);
															let v4602 = (v4017 * v4021);
															let v4603 = v4585.z + v4155;
															let v4604 = pool_[v4603 * 4u];
															let v4605 = bitcast<f32>(v4604);
															let v4606 = pool_[v4603 * 4u + 1u];
															let v4607 = bitcast<f32>(v4606);
															let v4608 = pool_[v4603 * 4u + 2u];
															let v4609 = bitcast<f32>(v4608);
															let v4610 = pool_[v4603 * 4u + 4u];
															let v4611 = bitcast<f32>(v4610);
															let v4612 = pool_[v4603 * 4u + 5u];
															let v4613 = bitcast<f32>(v4612);
															let v4614 = pool_[v4603 * 4u + 6u];
															let v4615 = bitcast<f32>(v4614);
															let v4616 = pool_[v4603 * 4u + 8u];
															let v4617 = bitcast<f32>(v4616);
															let v4618 = pool_[v4603 * 4u + 9u];
															let v4619 = bitcast<f32>(v4618);
															let v4620 = pool_[v4603 * 4u + 10u];
															let v4621 = bitcast<f32>(v4620);
															var v4622 = v4605;
															var v4623 = v4607;
															var v4624 = v4609;
															var v4625 = v4611;
															var v4626 = v4613;
															var v4627 = v4615;
															var v4628 = v4617;
															var v4629 = v4619;
															var v4630 = v4621;
															if v3717 {
																let v4631 = colliders_[v3651 + 2u];
																let v4632 = v4631.x + v4155;
																let v4633 = pool_[v4632 * 4u];
																let v4634 = pool_[v4632 * 4u + 1u];
																let v4635 = pool_[v4632 * 4u + 2u];
																let v4636 = pool_[v4632 * 4u + 4u];
																let v4637 = pool_[v4632 * 4u + 5u];
																let v4638 = pool_[v4632 * 4u + 6u];
																let v4639 = pool_[v4632 * 4u + 8u];
																let v4640 = pool_[v4632 * 4u + 9u];
																let v4641 = pool_[v4632 * 4u + 10u];
																v4622 = (v4605 - (v3699 * bitcast<f32>(v4633)));
																v4623 = (v4607 - (v3699 * bitcast<f32>(v4634)));
																v4624 = (v4609 - (v3699 * bitcast<f32>(v4635)));
																v4625 = (v4611 - (v3699 * bitcast<f32>(v4636)));
																v4626 = (v4613 - (v3699 * bitcast<f32>(v4637)));
																v4627 = (v4615 - (v3699 * bitcast<f32>(v4638)));
																v4628 = (v4617 - (v3699 * bitcast<f32>(v4639)));
																v4629 = (v4619 - (v3699 * bitcast<f32>(v4640)));
																v4630 = (v4621 - (v3699 * bitcast<f32>(v4641)));
															}
															let v4642 = (v3698 - v4602);
															let v4643 = (v3697 - v4601);
															let v4644 = (v3696 - v4600);
															let v4645 = ((((v3666 * v4622) + (v3669 * v4623)) + (v3673 * v4624)) - v4644);
															let v4646 = ((((v3667 * v4622) + (v3671 * v4623)) + (v3674 * v4624)) - v4643);
															let v4647 = ((((v3668 * v4622) + (v3672 * v4623)) + (v3676 * v4624)) - v4642);
															let v4648 = ((((v3666 * v4625) + (v3669 * v4626)) + (v3673 * v4627)) - v4644);
															let v4649 = ((((v3667 * v4625) + (v3671 * v4626)) + (v3674 * v4627)) - v4643);
															let v4650 = ((((v3668 * v4625) + (v3672 * v4626)) + (v3676 * v4627)) - v4642);
															let v4651 = ((((v3666 * v4628) + (v3669 * v4629)) + (v3673 * v4630)) - v4644);
															let v4652 = ((((v3667 * v4628) + (v3671 * v4629)) + (v3674 * v4630)) - v4643);
															let v4653 = ((((v3668 * v4628) + (v3672 * v4629)) + (v3676 * v4630)) - v4642);
															let v4654 = (v4017 * 0.01f);
															var v4655 = v4647;
															var v4656 = v4646;
															var v4657 = v4645;
															if (i32(v4157) <= i32(4294967295u)) {
																let v4658 = (v4648 - v4645);
																let v4659 = (v4649 - v4646);
																let v4660 = (v4650 - v4647);
																let v4661 = inverseSqrt((((v4660 * v4660) + ((v4658 * v4658) + (v4659 * v4659))) + 1e-30f));
																let v4662 = (v4658 * v4661);
																let v4663 = (v4659 * v4661);
																let v4664 = (v4660 * v4661);
																v4655 = ((v4645 * v4663) - (v4646 * v4662));
																v4656 = ((v4647 * v4662) - (v4645 * v4664));
																v4657 = ((v4646 * v4664) - (v4647 * v4663));
															}
															var v4665 = 0u;
															if ((v4157 & 1073741824u) != 0u) {
																v4665 = u32((sqrt(((v4655 * v4655) + ((v4656 * v4656) + (v4657 * v4657)))) < v4654));
															}
															var v4666 = v4650;
															var v4667 = v4649;
															var v4668 = v4648;
															if (i32(v4158) <= i32(4294967295u)) {
																let v4669 = (v4651 - v4648);
																let v4670 = (v4652 - v4649);
																let v4671 = (v4653 - v4650);
																let v4672 = inverseSqrt((((v4671 * v4671) + ((v4669 * v4669) + (v4670 * v4670))) + 1e-30f));
																let v4673 = (v4669 * v4672);
																let v4674 = (v4670 * v4672);
																let v4675 = (v4671 * v4672);
																v4666 = ((v4648 * v4674) - (v4649 * v4673));
																v4667 = ((v4650 * v4673) - (v4648 * v4675));
																v4668 = ((v4649 * v4675) - (v4650 * v4674));
															}
															var v4676 = v4665;
															if ((v4158 & 1073741824u) != 0u) {
																v4676 = (v4665 | u32((sqrt(((v4666 * v4666) + ((v4667 * v4667) + (v4668 * v4668)))) < v4654)));
															}
															var v4677 = v4653;
															var v4678 = v4652;
															var v4679 = v4651;
															if (i32(v4159) <= i32(4294967295u)) {
																let v4680 = (v4645 - v4651);
																let v4681 = (v4646 - v4652);
																let v4682 = (v4647 - v4653);
																let v4683 = inverseSqrt((((v4682 * v4682) + ((v4680 * v4680) + (v4681 * v4681))) + 1e-30f));
																let v4684 = (v4680 * v4683);
																let v4685 = (v4681 * v4683);
																let v4686 = (v4682 * v4683);
																v4677 = ((v4651 * v4685) - (v4652 * v4684));
																v4678 = ((v4653 * v4684) - (v4651 * v4686));
																v4679 = ((v4652 * v4686) - (v4653 * v4685));
															}
															var v4687 = v4676;
															if ((v4159 & 1073741824u) != 0u) {
																v4687 = (v4676 | u32((sqrt(((v4677 * v4677) + ((v4678 * v4678) + (v4679 * v4679)))) < v4654)));
															}
															var v4688 = v4021;
															var v4689 = v4020;
															var v4690 = v4019;
															var v4691 = v4017;
															if (v4687 != 0u) {
																let v4692 = (v4648 - v4645);
																let v4693 = (v4649 - v4646);
																let v4694 = (v4650 - v4647);
																let v4695 = (v4651 - v4645);
																let v4696 = (v4652 - v4646);
																let v4697 = (v4653 - v4647);
																let v4698 = ((v4693 * v4697) - (v4694 * v4696));
																let v4699 = ((v4694 * v4695) - (v4692 * v4697));
																let v4700 = ((v4692 * v4696) - (v4693 * v4695));
																let v4701 = inverseSqrt((((v4700 * v4700) + ((v4698 * v4698) + (v4699 * v4699))) + 1e-30f));
																let v4702 = (v4698 * v4701);
																let v4703 = (v4699 * v4701);
																let v4704 = (v4700 * v4701);
																let v4705 = ((v4602 * v4704) + ((v4600 * v4702) + (v4601 * v4703)));
																let v4706 = (v4600 - (v4702 * v4705));
																let v4707 = (v4601 - (v4703 * v4705));
																let v4708 = (v4602 - (v4704 * v4705));
																let v4709 = (v4600 + (v4706 * 2f));
																let v4710 = (v4601 + (v4707 * 2f));
																let v4711 = (v4602 + (v4708 * 2f));
																let v4712 = (v4600 + (v4706 * 8f));
																let v4713 = (v4601 + (v4707 * 8f));
																let v4714 = (v4602 + (v4708 * 8f));
																let v4715 = inverseSqrt((((v4714 * v4714) + ((v4712 * v4712) + (v4713 * v4713))) + 1e-30f));
																v4688 = (v4715 * v4714);
																v4689 = (v4715 * v4713);
																v4690 = (v4715 * v4712);
																v4691 = sqrt(((v4711 * v4711) + ((v4709 * v4709) + (v4710 * v4710))));
															}
															v4586 = v4688;
															v4587 = v4689;
															v4588 = v4690;
															v4589 = v4691;
															v4590 = v4605;
															v4591 = v4607;
															v4592 = v4609;
															v4593 = v4611;
															v4594 = v4613;
															v4595 = v4615;
															v4596 = v4617;
															v4597 = v4619;
															v4598 = v4621;
															v4599 = false;
														}
														var v4716 = v4598;
														var v4717 = v4597;
														var v4718 = v4596;
														var v4719 = v4595;
														var v4720 = v4594;
														var v4721 = v4593;
														var v4722 = v4592;
														var v4723 = v4591;
														var v4724 = v4590;
														var v4725 = v4589;
														var v4726 = v4588;
														var v4727 = v4587;
														var v4728 = v4586;
														if v4599 {
															let v4729 = v4585.z + v4155;
															let v4730 = pool_[v4729 * 4u];
															let v4731 = pool_[v4729 * 4u + 1u];
															let v4732 = pool_[v4729 * 4u + 2u];
															let v4733 = pool_[v4729 * 4u + 4u];
															let v4734 = pool_[v4729 * 4u + 5u];
															let v4735 = pool_[v4729 * 4u + 6u];
															let v4736 = pool_[v4729 * 4u + 8u];
															let v4737 = pool_[v4729 * 4u + 9u];
															let v4738 = pool_[v4729 * 4u + 10u];
															v4716 = bitcast<f32>(v4738);
															v4717 = bitcast<f32>(v4737);
															v4718 = bitcast<f32>(v4736);
															v4719 = bitcast<f32>(v4735);
															v4720 = bitcast<f32>(v4734);
															v4721 = bitcast<f32>(v4733);
															v4722 = bitcast<f32>(v4732);
															v4723 = bitcast<f32>(v4731);
															v4724 = bitcast<f32>(v4730);
															v4725 = v4017;
															v4726 = v4019;
															v4727 = v4020;
															v4728 = v4021;
														}
														let v4739 = ((v4164 - v4017) + v4725);
														var v4740 = v4724;
														var v4741 = v4723;
														var v4742 = v4722;
														var v4743 = v4721;
														var v4744 = v4720;
														var v4745 = v4719;
														var v4746 = v4718;
														var v4747 = v4717;
														var v4748 = v4716;
														if v3717 {
															let v4749 = colliders_[v3651 + 2u];
															let v4750 = v4749.x + v4155;
															let v4751 = pool_[v4750 * 4u];
															let v4752 = pool_[v4750 * 4u + 1u];
															let v4753 = pool_[v4750 * 4u + 2u];
															let v4754 = pool_[v4750 * 4u + 4u];
															let v4755 = pool_[v4750 * 4u + 5u];
															let v4756 = pool_[v4750 * 4u + 6u];
															let v4757 = pool_[v4750 * 4u + 8u];
															let v4758 = pool_[v4750 * 4u + 9u];
															let v4759 = pool_[v4750 * 4u + 10u];
															v4740 = (v4724 - (v3699 * bitcast<f32>(v4751)));
															v4741 = (v4723 - (v3699 * bitcast<f32>(v4752)));
															v4742 = (v4722 - (v3699 * bitcast<f32>(v4753)));
															v4743 = (v4721 - (v3699 * bitcast<f32>(v4754)));
															v4744 = (v4720 - (v3699 * bitcast<f32>(v4755)));
															v4745 = (v4719 - (v3699 * bitcast<f32>(v4756)));
															v4746 = (v4718 - (v3699 * bitcast<f32>(v4757)));
															v4747 = (v4717 - (v3699 * bitcast<f32>(v4758)));
															v4748 = (v4716 - (v3699 * bitcast<f32>(v4759)));
														}
														let v4760 = (v4743 - v4740);
														let v4761 = (v4744 - v4741);
														let v4762 = (v4745 - v4742);
														let v4763 = (v4746 - v4743);
														let v4764 = (v4747 - v4744);
														let v4765 = (v4748 - v4745);
														let v4766 = (v4740 - v4746);
														let v4767 = (v4741 - v4747);
														let v4768 = (v4742 - v4748);
														let v4769 = (((v3666 * v4760) + (v3669 * v4761)) + (v3673 * v4762));
														let v4770 = (((v3667 * v4760) + (v3671 * v4761)) + (v3674 * v4762));
														let v4771 = (((v3668 * v4760) + (v3672 * v4761)) + (v3676 * v4762));
														let v4772 = inverseSqrt((((v4771 * v4771) + ((v4769 * v4769) + (v4770 * v4770))) + 1e-30f));
														let v4773 = (v4772 * v4769);
														let v4774 = (v4772 * v4770);
														let v4775 = (v4772 * v4771);
														var v4776 = v4019;
														var v4777 = v4020;
														var v4778 = v4021;
														if (abs(((v4021 * v4775) + ((v4019 * v4773) + (v4020 * v4774)))) < 0.001f) {
															v4776 = ((v4020 * v4775) - (v4021 * v4774));
															v4777 = ((v4021 * v4773) - (v4019 * v4775));
															v4778 = ((v4019 * v4774) - (v4020 * v4773));
														}
														let v4779 = (((v3666 * v4763) + (v3669 * v4764)) + (v3673 * v4765));
														let v4780 = (((v3667 * v4763) + (v3671 * v4764)) + (v3674 * v4765));
														let v4781 = (((v3668 * v4763) + (v3672 * v4764)) + (v3676 * v4765));
														let v4782 = inverseSqrt((((v4781 * v4781) + ((v4779 * v4779) + (v4780 * v4780))) + 1e-30f));
														let v4783 = (v4782 * v4779);
														let v4784 = (v4782 * v4780);
														let v4785 = (v4782 * v4781);
														var v4786 = v4776;
														var v4787 = v4777;
														var v4788 = v4778;
														if (abs(((v4021 * v4785) + ((v4019 * v4783) + (v4020 * v4784)))) < 0.001f) {
															v4786 = ((v4020 * v4785) - (v4021 * v4784));
															v4787 = ((v4021 * v4783) - (v4019 * v4785));
															v4788 = ((v4019 * v4784) - (v4020 * v4783));
														}
														let v4789 = (((v3666 * v4766) + (v3669 * v4767)) + (v3673 * v4768));
														let v4790 = (((v3667 * v4766) + (v3671 * v4767)) + (v3674 * v4768));
														let v4791 = (((v3668 * v4766) + (v3672 * v4767)) + (v3676 * v4768));
														let v4792 = inverseSqrt((((v4791 * v4791) + ((v4789 * v4789) + (v4790 * v4790))) + 1e-30f));
														let v4793 = (v4792 * v4789);
														let v4794 = (v4792 * v4790);
														let v4795 = (v4792 * v4791);
														var v4796 = v4786;
														var v4797 = v4787;
														var v4798 = v4788;
														if (abs(((v4021 * v4795) + ((v4019 * v4793) + (v4020 * v4794)))) < 0.001f) {
															v4796 = ((v4020 * v4795) - (v4021 * v4794));
															v4797 = ((v4021 * v4793) - (v4019 * v4795));
															v4798 = ((v4019 * v4794) - (v4020 * v4793));
														}
														let v4799 = inverseSqrt(max(v4017, 1e-09f));
														let v4800 = colliders_[v3651 + 25u];
														var v4801 = u32();
														var v4802 = f32();
														var v4803 = f32();
														var v4804 = f32();
														var v4805 = f32();
														var v4806 = f32();
														var v4807 = f32();
														var v4808 = f32();
														var v4809 = u32();
														var v4810 = v3648;
														var v4811 = v4360;
														if (!(bitcast<f32>(v4800.y) > 0f)) {
															let v4812 = (v4798 * v4799);
															let v4813 = (v4797 * v4799);
															let v4814 = (v4796 * v4799);
															let v4815 = colliders_[v3651 + 26u];
															let v4816 = (v124 * bitcast<f32>(v4815.y));
															let v4817 = (v124 * bitcast<f32>(v4815.z));
															let v4818 = (v124 * bitcast<f32>(v4815.w));
															let v4819 = (v4739 + (v103 * min(((((v4818 + (v4816 + v4817)) * 0.7853982f) / (((v4816 * v4818) + ((v4816 * v4817) + (v4817 * v4818))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4820 = (((v3655 * v4726) + (v3659 * v4727)) + (v3662 * v4728));
															let v4821 = (((v3656 * v4726) + (v3660 * v4727)) + (v3663 * v4728));
															let v4822 = (((v3658 * v4726) + (v3661 * v4727)) + (v3664 * v4728));
															let v4823 = ((v3662 * v4812) + ((v3655 * v4814) + (v3659 * v4813)));
															let v4824 = ((v3663 * v4812) + ((v3656 * v4814) + (v3660 * v4813)));
															let v4825 = ((v3664 * v4812) + ((v3658 * v4814) + (v3661 * v4813)));
															let v4826 = ((v3734 << 12u) | v3650);
															var v4827 = 0u;
															var v4828 = true;
															if (v3648 != 0u) {
																let v4829 = (!(((v4825 * v4825) + ((v4823 * v4823) + (v4824 * v4824))) == 0f));
																let v4830 = (v4820 * v4819);
																let v4831 = (v4821 * v4819);
																let v4832 = (v4822 * v4819);
																var v4833 = 0u;
																var v4834 = bool();
																var v4835 = u32();
																loop {
																	let v4836 = v4833;
																	let v4837 = v4836 * 2u;
																	let v4838 = stack[v4837 * 4u + 67u];
																	let v4839 = bitcast<f32>(v4838);
																	var v4840 = u32();
																	var v4841 = true;
																	var v4842 = v4836;
																	var v4843 = true;
																	if (v4839 <= v4819) {
																		let v4844 = stack[v4837 * 4u + 64u];
																		let v4845 = bitcast<f32>(v4844);
																		let v4846 = stack[v4837 * 4u + 65u];
																		let v4847 = bitcast<f32>(v4846);
																		let v4848 = stack[v4837 * 4u + 66u];
																		let v4849 = bitcast<f32>(v4848);
																		let v4850 = (((v4820 * v4845) + (v4821 * v4847)) + (v4822 * v4849));
																		var v4851 = bool();
																		var v4852 = false;
																		var v4853 = true;
																		if v4829 {
																			var v4854 = bool();
																			var v4855 = false;
																			if (!(v4850 > 0.48f)) {
																				v4854 = ((v4839 - ((v4832 * v4849) + ((v4830 * v4845) + (v4831 * v4847)))) <= (abs(v4839) * 0.3f));
																				v4855 = true;
																			}
																			v4851 = v4854;
																			v4852 = v4855;
																			v4853 = false;
																		}
																		var v4856 = v4851;
																		var v4857 = v4852;
																		if v4853 {
																			v4856 = (v4850 > 0.95f);
																			v4857 = true;
																		}
																		var v4858 = u32();
																		var v4859 = v4853;
																		var v4860 = true;
																		if v4857 {
																			var v4861 = u32();
																			var v4862 = false;
																			var v4863 = true;
																			if (!v4856) {
																				let v4864 = (v4836 + 1u);
																				v4861 = v4864;
																				v4862 = true;
																				v4863 = (v4864 == v3648);
																			}
																			v4858 = v4861;
																			v4859 = v4862;
																			v4860 = v4863;
																		}
																		v4840 = v4858;
																		v4841 = v4859;
																		v4842 = v3648;
																		v4843 = v4860;
																	}
																	if v4843 {
																		v4834 = v4841;
																		v4835 = v4842;
																		break;
																	}
																	else {
																		v4833 = v4840;
																		continue;
																	}
																}
																v4827 = v4835;
																v4828 = v4834;
															}
															var v4865 = u32();
															var v4866 = f32();
															var v4867 = f32();
															var v4868 = f32();
															var v4869 = f32();
															var v4870 = f32();
															var v4871 = f32();
															var v4872 = f32();
															var v4873 = u32();
															var v4874 = v3648;
															var v4875 = v4360;
															if v4828 {
																var v4876 = v4827;
																var v4877 = v4826;
																var v4878 = v4825;
																var v4879 = v4824;
																var v4880 = v4823;
																var v4881 = v4819;
																var v4882 = v4822;
																var v4883 = v4821;
																var v4884 = v4820;
																if (v4827 < v3648) {
																	let v4885 = (abs(v4819) * 0.3f);
																	var v4886 = v4827;
																	var v4887 = v4827;
																	var v4888 = v4826;
																	var v4889 = v4825;
																	var v4890 = v4824;
																	var v4891 = v4823;
																	var v4892 = v4819;
																	var v4893 = v4822;
																	var v4894 = v4821;
																	var v4895 = v4820;
																	var v4896 = f32();
																	var v4897 = f32();
																	var v4898 = f32();
																	var v4899 = f32();
																	var v4900 = f32();
																	var v4901 = f32();
																	var v4902 = f32();
																	var v4903 = u32();
																	var v4904 = u32();
																	loop {
																		let v4905 = v4886;
																		let v4906 = v4887;
																		let v4907 = v4888;
																		let v4908 = v4889;
																		let v4909 = v4890;
																		let v4910 = v4891;
																		let v4911 = v4892;
																		let v4912 = v4893;
																		let v4913 = v4894;
																		let v4914 = v4895;
																		let v4915 = v4905 * 2u;
																		let v4916 = stack[v4915 * 4u + 64u];
																		let v4917 = bitcast<f32>(v4916);
																		let v4918 = stack[v4915 * 4u + 65u];
																		let v4919 = bitcast<f32>(v4918);
																		let v4920 = stack[v4915 * 4u + 66u];
																		let v4921 = bitcast<f32>(v4920);
																		let v4922 = stack[v4915 * 4u + 67u];
																		let v4923 = bitcast<f32>(v4922);
																		let v4924 = stack[v4915 * 4u + 68u];
																		let v4925 = bitcast<f32>(v4924);
																		let v4926 = stack[v4915 * 4u + 69u];
																		let v4927 = bitcast<f32>(v4926);
																		let v4928 = stack[v4915 * 4u + 70u];
																		let v4929 = bitcast<f32>(v4928);
																		let v4930 = stack[v4915 * 4u + 71u];
																		let v4931 = (((v4820 * v4917) + (v4821 * v4919)) + (v4822 * v4921));
																		var v4932 = bool();
																		var v4933 = false;
																		var v4934 = true;
																		if (!((((v4925 * v4925) + (v4927 * v4927)) + (v4929 * v4929)) == 0f)) {
																			var v4935 = bool();
																			var v4936 = false;
																			if (!(v4931 > 0.48f)) {
																				v4935 = ((v4819 - ((v4822 * (v4921 * v4923)) + ((v4820 * (v4917 * v4923)) + (v4821 * (v4919 * v4923))))) <= v4885);
																				v4936 = true;
																			}
																			v4932 = v4935;
																			v4933 = v4936;
																			v4934 = false;
																		}
																		var v4937 = v4932;
																		var v4938 = v4933;
																		if v4934 {
																			v4937 = (v4931 > 0.95f);
																			v4938 = true;
																		}
																		var v4939 = v4914;
																		var v4940 = v4913;
																		var v4941 = v4912;
																		var v4942 = v4911;
																		var v4943 = v4910;
																		var v4944 = v4909;
																		var v4945 = v4908;
																		var v4946 = v4907;
																		var v4947 = v4906;
																		if v4938 {
																			var v4948 = v4906;
																			var v4949 = v4907;
																			var v4950 = v4908;
																			var v4951 = v4909;
																			var v4952 = v4910;
																			var v4953 = v4911;
																			var v4954 = v4912;
																			var v4955 = v4913;
																			var v4956 = v4914;
																			if (!v4937) {
																				let v4957 = v4906 * 2u;
																				stack[v4957 * 4u + 64u] = bitcast<u32>(v4914);
																				stack[v4957 * 4u + 65u] = bitcast<u32>(v4913);
																				stack[v4957 * 4u + 66u] = bitcast<u32>(v4912);
																				stack[v4957 * 4u + 67u] = bitcast<u32>(v4911);
																				stack[v4957 * 4u + 68u] = bitcast<u32>(v4910);
																				stack[v4957 * 4u + 69u] = bitcast<u32>(v4909);
																				stack[v4957 * 4u + 70u] = bitcast<u32>(v4908);
																				stack[v4957 * 4u + 71u] = v4907;
																				v4948 = (v4906 + 1u);
																				v4949 = v4930;
																				v4950 = v4929;
																				v4951 = v4927;
																				v4952 = v4925;
																				v4953 = v4923;
																				v4954 = v4921;
																				v4955 = v4919;
																				v4956 = v4917;
																			}
																			v4939 = v4956;
																			v4940 = v4955;
																			v4941 = v4954;
																			v4942 = v4953;
																			v4943 = v4952;
																			v4944 = v4951;
																			v4945 = v4950;
																			v4946 = v4949;
																			v4947 = v4948;
																		}
																		let v4958 = (v4905 + 1u);
																		if (v4958 == v3648) {
																			v4896 = v4939;
																			v4897 = v4940;
																			v4898 = v4941;
																			v4899 = v4942;
																			v4900 = v4943;
																			v4901 = v4944;
																			v4902 = v4945;
																			v4903 = v4946;
																			v4904 = v4947;
																			break;
																		}
																		else {
																			v4886 = v4958;
																			v4887 = v4947;
																			v4888 = v4946;
																			v4889 = v4945;
																			v4890 = v4944;
																			v4891 = v4943;
																			v4892 = v4942;
																			v4893 = v4941;
																			v4894 = v4940;
																			v4895 = v4939;
																			continue;
																		}
																	}
																	v4876 = v4904;
																	v4877 = v4903;
																	v4878 = v4902;
																	v4879 = v4901;
																	v4880 = v4900;
																	v4881 = v4899;
																	v4882 = v4898;
																	v4883 = v4897;
																	v4884 = v4896;
																}
																v4865 = v4877;
																v4866 = v4878;
																v4867 = v4879;
																v4868 = v4880;
																v4869 = v4881;
																v4870 = v4882;
																v4871 = v4883;
																v4872 = v4884;
																v4873 = v4876;
																v4874 = v4876;
																v4875 = (v4876 < 4u);
															}
															v4801 = v4865;
															v4802 = v4866;
															v4803 = v4867;
															v4804 = v4868;
															v4805 = v4869;
															v4806 = v4870;
															v4807 = v4871;
															v4808 = v4872;
															v4809 = v4873;
															v4810 = v4874;
															v4811 = v4875;
														}
														v4574 = v4801;
														v4575 = v4802;
														v4576 = v4803;
														v4577 = v4804;
														v4578 = v4805;
														v4579 = v4806;
														v4580 = v4807;
														v4581 = v4808;
														v4582 = v4809;
														v4583 = v4810;
														v4584 = v4811;
													}
													v4143 = v4574;
													v4144 = v4575;
													v4145 = v4576;
													v4146 = v4577;
													v4147 = v4578;
													v4148 = v4579;
													v4149 = v4580;
													v4150 = v4581;
													v4151 = v4582;
													v4152 = v4583;
													v4153 = v4584;
												}
												var v4959 = v4152;
												if v4153 {
													let v4960 = v4151 * 2u;
													stack[v4960 * 4u + 64u] = bitcast<u32>(v4150);
													stack[v4960 * 4u + 65u] = bitcast<u32>(v4149);
													stack[v4960 * 4u + 66u] = bitcast<u32>(v4148);
													stack[v4960 * 4u + 67u] = bitcast<u32>(v4147);
													stack[v4960 * 4u + 68u] = bitcast<u32>(v4146);
													stack[v4960 * 4u + 69u] = bitcast<u32>(v4145);
													stack[v4960 * 4u + 70u] = bitcast<u32>(v4144);
													stack[v4960 * 4u + 71u] = v4143;
													v4959 = (v4151 + 1u);
												}
												let v4961 = colliders_[v3651 + 3u];
												let v4962 = bitcast<f32>(v4961.z);
												let v4963 = max((v4962 * 2f), v127);
												let v4964 = ((!(v4962 > 0f)) | (!(v4963 < v3144)));
												let v4965 = select(v4963, v3144, v4964);
												var v4966 = v4959;
												if (!select((v4025 > (v4017 + v4965)), true, (v4017 >= v4965))) {
													let v4967 = select(0f, v128, (v3145 & v4964));
													let v4968 = (v4967 > 0f);
													var v4969 = false;
													if v4968 {
														let v4970 = colliders_[v3651];
														let v4971 = (v3734 * 3u);
														let v4972 = v4970.z + v4971;
														let v4973 = colliders_[v3651 + 5u];
														let v4974 = (((v4019 * bitcast<f32>(v4973.x)) + (v4020 * bitcast<f32>(v4973.y))) + (v4021 * bitcast<f32>(v4973.z)));
														let v4975 = colliders_[v3651 + 6u];
														let v4976 = (((v4019 * bitcast<f32>(v4973.w)) + (v4020 * bitcast<f32>(v4975.x))) + (v4021 * bitcast<f32>(v4975.y)));
														let v4977 = colliders_[v3651 + 7u];
														let v4978 = (((v4019 * bitcast<f32>(v4975.z)) + (v4020 * bitcast<f32>(v4975.w))) + (v4021 * bitcast<f32>(v4977.x)));
														let v4979 = pool_[v4972 * 4u];
														let v4980 = bitcast<f32>(v4979);
														let v4981 = pool_[v4972 * 4u + 1u];
														let v4982 = bitcast<f32>(v4981);
														let v4983 = pool_[v4972 * 4u + 2u];
														let v4984 = bitcast<f32>(v4983);
														let v4985 = pool_[v4972 * 4u + 4u];
														let v4986 = pool_[v4972 * 4u + 5u];
														let v4987 = pool_[v4972 * 4u + 6u];
														let v4988 = (bitcast<f32>(v4985) - v4980);
														let v4989 = (bitcast<f32>(v4986) - v4982);
														let v4990 = (bitcast<f32>(v4987) - v4984);
														let v4991 = pool_[v4972 * 4u + 8u];
														let v4992 = pool_[v4972 * 4u + 9u];
														let v4993 = pool_[v4972 * 4u + 10u];
														let v4994 = (bitcast<f32>(v4991) - v4980);
														let v4995 = (bitcast<f32>(v4992) - v4982);
														let v4996 = (bitcast<f32>(v4993) - v4984);
														let v4997 = (((v4978 * ((v4988 * v4995) - (v4989 * v4994))) + ((v4974 * ((v4989 * v4996) - (v4990 * v4995))) + (v4976 * ((v4990 * v4994) - (v4988 * v4996))))) < 0f);
														let v4998 = colliders_[v3651 + 1u];
														var v4999 = 0f;
														var v5000 = 0u;
														var v5001 = f32();
														loop {
															let v5002 = v4999;
															let v5003 = v5000;
															let v5004 = (v5003 + v4971);
															let v5005 = (v5003 + 1u);
															let v5006 = (v5005 == 3u);
															let v5007 = (select(v5005, 0u, v5006) + v4971);
															let v5008 = v4970.z + v5007;
															let v5009 = pool_[v5008 * 4u];
															let v5010 = pool_[v5008 * 4u + 1u];
															let v5011 = pool_[v5008 * 4u + 2u];
															let v5012 = v4970.z + v5004;
															let v5013 = pool_[v5012 * 4u];
															let v5014 = pool_[v5012 * 4u + 1u];
															let v5015 = pool_[v5012 * 4u + 2u];
															let v5016 = (bitcast<f32>(v5009) - bitcast<f32>(v5013));
															let v5017 = (bitcast<f32>(v5010) - bitcast<f32>(v5014));
															let v5018 = (bitcast<f32>(v5011) - bitcast<f32>(v5015));
															let v5019 = v4998.x * 4u + v5004;
															let v5020 = pool_[v5019];
															let v5021 = v4998.x * 4u + v5007;
															let v5022 = pool_[v5021];
															let v5023 = ((v5016 * f32(i32((u32(i32((v5020 << 22u)) >> 22u) - u32(i32((v5022 << 22u)) >> 22u))))) + (v5017 * f32(i32((u32(i32((v5020 << 12u)) >> 22u) - u32(i32((v5022 << 12u)) >> 22u))))));
															let v5024 = ((v5018 * f32(i32((u32(i32((v5020 << 2u)) >> 22u) - u32(i32((v5022 << 2u)) >> 22u))))) + v5023);
															let v5025 = max(v5002, (select(v5024, (-v5024), v4997) / (((((v5016 * v5016) + (v5017 * v5017)) + (v5018 * v5018)) * 512f) + 1e-36f)));
															if v5006 {
																v5001 = v5025;
																break;
															}
															else {
																v4999 = v5025;
																v5000 = v5005;
																continue;
															}
														}
														let v5026 = (v5001 / sqrt((((v4974 * v4974) + (v4976 * v4976)) + (v4978 * v4978))));
														let v5027 = select(0f, (-sqrt(v5026)), ((v103 * v5026) > 0.25f));
														let v5028 = (v4019 * v5027);
														let v5029 = (v4020 * v5027);
														let v5030 = (v4021 * v5027);
														v4969 = (!(((v5030 * v5030) + ((v5028 * v5028) + (v5029 * v5029))) > 0f));
													}
													let v5031 = (v4965 * v4965);
													let v5032 = select(0.3f, 0.050000012f, v4969);
													let v5033 = select(0.85f, 0.95f, v4969);
													let v5034 = (v5032 + (-1f));
													let v5035 = (v4017 * v5034);
													let v5036 = (abs(v4017) * v5032);
													let v5037 = (v4017 * v4019);
													let v5038 = (v4017 * v4020);
													let v5039 = (v4017 * v4021);
													var v5040 = v4021;
													var v5041 = v4020;
													var v5042 = v4019;
													var v5043 = v4017;
													var v5044 = v4021;
													var v5045 = v4020;
													var v5046 = v4019;
													var v5047 = v4017;
													var v5048 = 1u;
													var v5049 = v4959;
													var v5050 = u32();
													loop {
														let v5051 = v5040;
														let v5052 = v5041;
														let v5053 = v5042;
														let v5054 = v5043;
														let v5055 = v5044;
														let v5056 = v5045;
														let v5057 = v5046;
														let v5058 = v5047;
														let v5059 = v5048;
														let v5060 = v5049;
														let v5061 = colliders_[v3651 + 5u];
														let v5062 = bitcast<f32>(v5061.x);
														let v5063 = bitcast<f32>(v5061.y);
														let v5064 = bitcast<f32>(v5061.z);
														let v5065 = bitcast<f32>(v5061.w);
														let v5066 = colliders_[v3651 + 6u];
														let v5067 = bitcast<f32>(v5066.x);
														let v5068 = bitcast<f32>(v5066.y);
														let v5069 = bitcast<f32>(v5066.z);
														let v5070 = bitcast<f32>(v5066.w);
														let v5071 = colliders_[v3651 + 7u];
														let v5072 = bitcast<f32>(v5071.x);
														let v5073 = bitcast<f32>(v5071.y);
														let v5074 = bitcast<f32>(v5071.z);
														let v5075 = colliders_[v3651 + 9u];
														let v5076 = bitcast<f32>(v5075.z);
														let v5077 = bitcast<f32>(v5075.w);
														let v5078 = colliders_[v3651 + 10u];
														let v5079 = bitcast<f32>(v5078.x);
														let v5080 = bitcast<f32>(v5075.y);
														let v5081 = bitcast<f32>(v5075.x);
														let v5082 = colliders_[v3651 + 8u];
														let v5083 = bitcast<f32>(v5082.w);
														let v5084 = bitcast<f32>(v5082.z);
														let v5085 = bitcast<f32>(v5082.y);
														let v5086 = bitcast<f32>(v5082.x);
														let v5087 = bitcast<f32>(v5071.w);
														let v5088 = colliders_[v3651 + 2u];
														let v5089 = (((v4019 * v5062) + (v4020 * v5063)) + (v4021 * v5064));
														let v5090 = (((v4019 * v5065) + (v4020 * v5067)) + (v4021 * v5068));
														let v5091 = (((v4019 * v5069) + (v4020 * v5070)) + (v4021 * v5072));
														let v5092 = (((v5057 * v5062) + (v5056 * v5063)) + (v5055 * v5064));
														let v5093 = (((v5057 * v5065) + (v5056 * v5067)) + (v5055 * v5068));
														let v5094 = (((v5057 * v5069) + (v5056 * v5070)) + (v5055 * v5072));
														let v5095 = (((v5053 * v5062) + (v5052 * v5063)) + (v5051 * v5064));
														let v5096 = (((v5053 * v5065) + (v5052 * v5067)) + (v5051 * v5068));
														let v5097 = (((v5053 * v5069) + (v5052 * v5070)) + (v5051 * v5072));
														let v5098 = select(0f, (bitcast<f32>(v5088.w) + 0f), (bitcast<f32>(v5088.z) > 0f));
														let v5099 = ((v3698 * v5083) + ((v3696 * v5073) + (v3697 * v5086)));
														let v5100 = ((v3698 * v5081) + ((v3696 * v5074) + (v3697 * v5085)));
														let v5101 = ((v3698 * v5080) + ((v3697 * v5084) + (v3696 * v5087)));
														let v5102 = colliders_[v3651 + 3u];
														let v5103 = colliders_[v3651];
														let v5104 = v5103.x + (v5102.x * u32(min(max((bitcast<f32>(v5102.y) * v5098), 0f), 7f))) * 2u;
														let v5105 = pool_[v5104 * 4u];
														let v5106 = bitcast<f32>(v5105);
														let v5107 = pool_[v5104 * 4u + 1u];
														let v5108 = bitcast<f32>(v5107);
														let v5109 = pool_[v5104 * 4u + 2u];
														let v5110 = bitcast<f32>(v5109);
														let v5111 = pool_[v5104 * 4u + 3u];
														let v5112 = pool_[v5104 * 4u + 4u];
														let v5113 = bitcast<f32>(v5112);
														let v5114 = pool_[v5104 * 4u + 5u];
														let v5115 = bitcast<f32>(v5114);
														let v5116 = pool_[v5104 * 4u + 6u];
														let v5117 = bitcast<f32>(v5116);
														let v5118 = pool_[v5104 * 4u + 7u];
														let v5119 = (v5118 | (v5111 << 3u));
														let v5120 = (v5106 - v5099);
														let v5121 = (v5108 - v5100);
														let v5122 = (v5110 - v5101);
														let v5123 = (v5113 - v5099);
														let v5124 = (v5115 - v5100);
														let v5125 = (v5117 - v5101);
														var v5126 = 3e+38f;
														if (!(((max((v5089 * v5120), (v5089 * v5123)) + max((v5090 * v5121), (v5090 * v5124))) + max((v5091 * v5122), (v5091 * v5125))) <= v5035)) {
															let v5127 = (v5059 > 1u);
															var v5128 = (!v5127);
															if v5127 {
																v5128 = (!(((max((v5092 * v5120), (v5092 * v5123)) + max((v5093 * v5121), (v5093 * v5124))) + max((v5094 * v5122), (v5094 * v5125))) <= (v5034 * v5058)));
															}
															var v5129 = 3e+38f;
															if v5128 {
																let v5130 = (v5059 > 2u);
																var v5131 = (!v5130);
																if v5130 {
																	v5131 = (!(((max((v5095 * v5120), (v5095 * v5123)) + max((v5096 * v5121), (v5096 * v5124))) + max((v5097 * v5122), (v5097 * v5125))) <= (v5034 * v5054)));
																}
																var v5132 = 3e+38f;
																if v5131 {
																	let v5133 = (v5076 * max(max(v5120, ((v5099 - v5113) + 0f)), 0f));
																	let v5134 = (v5077 * max(max(v5121, ((v5100 - v5115) + 0f)), 0f));
																	let v5135 = (v5079 * max(max(v5122, ((v5101 - v5117) + 0f)), 0f));
																	v5132 = (((v5133 * v5133) + (v5134 * v5134)) + (v5135 * v5135));
																}
																v5129 = v5132;
															}
															v5126 = v5129;
														}
														let v5136 = (!(v5098 == 0f));
														let v5137 = (!((((v5069 * ((v5063 * v5068) - (v5064 * v5067))) + (((v5064 * v5065) - (v5062 * v5068)) * v5070)) + (((v5062 * v5067) - (v5063 * v5065)) * v5072)) > 0f));
														let v5138 = (v5059 > 1u);
														let v5139 = (!v5138);
														let v5140 = (v5034 * v5058);
														let v5141 = (v5059 > 2u);
														let v5142 = (!v5141);
														let v5143 = (v5034 * v5054);
														let v5144 = (v5032 * abs(v5058));
														let v5145 = (v5032 * abs(v5054));
														let v5146 = (v5057 * v5058);
														let v5147 = (v5056 * v5058);
														let v5148 = (v5055 * v5058);
														let v5149 = (v5053 * v5054);
														let v5150 = (v5052 * v5054);
														let v5151 = (v5051 * v5054);
														var v5152 = false;
														var v5153 = 0u;
														var v5154 = false;
														var v5155 = 0f;
														var v5156 = 0f;
														var v5157 = 0f;
														var v5158 = v5031;
														var v5159 = false;
														var v5160 = v5126;
														var v5161 = v5119;
														var v5162 = 3e+38f;
														var v5163 = 0u;
														var v5164 = bool();
														var v5165 = u32();
														var v5166 = bool();
														var v5167 = f32();
														var v5168 = f32();
														var v5169 = f32();
														var v5170 = f32();
														var v5171 = bool();
														var v5172 = f32();
														var v5173 = bool();
														loop {
															let v5174 = v5152;
															let v5175 = v5153;
															let v5176 = v5154;
															let v5177 = v5155;
															let v5178 = v5156;
															let v5179 = v5157;
															let v5180 = v5158;
															let v5181 = v5159;
															let v5182 = v5160;
															let v5183 = v5161;
															let v5184 = v5162;
															let v5185 = v5163;
															let v5186 = (v5182 < v5180);
															let v5187 = (v5183 & 7u);
															var v5188 = v5182;
															var v5189 = v5183;
															var v5190 = v5184;
															var v5191 = v5185;
															var v5192 = v5186;
															var v5193 = v5187;
															if (v5186 & (v5187 == 0u)) {
																var v5194 = v5185;
																var v5195 = v5184;
																var v5196 = v5183;
																var v5197 = f32();
																var v5198 = u32();
																var v5199 = bool();
																var v5200 = u32();
																var v5201 = u32();
																var v5202 = f32();
																loop {
																	let v5203 = v5194;
																	let v5204 = v5195;
																	let v5205 = v5196;
																	let v5206 = v5104 + (v5205 >> 3u) * 2u;
																	let v5207 = pool_[v5206 * 4u];
																	let v5208 = pool_[v5206 * 4u + 1u];
																	let v5209 = pool_[v5206 * 4u + 2u];
																	let v5210 = pool_[v5206 * 4u + 3u];
																	let v5211 = pool_[v5206 * 4u + 4u];
																	let v5212 = bitcast<f32>(v5211);
																	let v5213 = pool_[v5206 * 4u + 5u];
																	let v5214 = bitcast<f32>(v5213);
																	let v5215 = pool_[v5206 * 4u + 6u];
																	let v5216 = bitcast<f32>(v5215);
																	let v5217 = pool_[v5206 * 4u + 7u];
																	let v5218 = (v5217 | (v5210 << 3u));
																	let v5219 = (bitcast<f32>(v5207) - v5099);
																	let v5220 = (bitcast<f32>(v5208) - v5100);
																	let v5221 = (bitcast<f32>(v5209) - v5101);
																	let v5222 = (v5212 - v5099);
																	let v5223 = (v5214 - v5100);
																	let v5224 = (v5216 - v5101);
																	var v5225 = 3e+38f;
																	if (!(((max((v5089 * v5219), (v5089 * v5222)) + max((v5090 * v5220), (v5090 * v5223))) + max((v5091 * v5221), (v5091 * v5224))) <= v5035)) {
																		var v5226 = v5139;
																		if v5138 {
																			v5226 = (!(((max((v5092 * v5219), (v5092 * v5222)) + max((v5093 * v5220), (v5093 * v5223))) + max((v5094 * v5221), (v5094 * v5224))) <= v5140));
																		}
																		var v5227 = 3e+38f;
																		if v5226 {
																			var v5228 = v5142;
																			if v5141 {
																				v5228 = (!(((max((v5095 * v5219), (v5095 * v5222)) + max((v5096 * v5220), (v5096 * v5223))) + max((v5097 * v5221), (v5097 * v5224))) <= v5143));
																			}
																			var v5229 = 3e+38f;
																			if v5228 {
																				let v5230 = (v5076 * max(max(v5219, ((v5099 - v5212) + 0f)), 0f));
																				let v5231 = (v5077 * max(max(v5220, ((v5100 - v5214) + 0f)), 0f));
																				let v5232 = (v5079 * max(max(v5221, ((v5101 - v5216) + 0f)), 0f));
																				v5229 = (((v5230 * v5230) + (v5231 * v5231)) + (v5232 * v5232));
																			}
																			v5227 = v5229;
																		}
																		v5225 = v5227;
																	}
																	let v5233 = pool_[v5206 * 4u + 8u];
																	let v5234 = pool_[v5206 * 4u + 9u];
																	let v5235 = pool_[v5206 * 4u + 10u];
																	let v5236 = pool_[v5206 * 4u + 11u];
																	let v5237 = pool_[v5206 * 4u + 12u];
																	let v5238 = bitcast<f32>(v5237);
																	let v5239 = pool_[v5206 * 4u + 13u];
																	let v5240 = bitcast<f32>(v5239);
																	let v5241 = pool_[v5206 * 4u + 14u];
																	let v5242 = bitcast<f32>(v5241);
																	let v5243 = pool_[v5206 * 4u + 15u];
																	let v5244 = (v5243 | (v5236 << 3u));
																	let v5245 = (bitcast<f32>(v5233) - v5099);
																	let v5246 = (bitcast<f32>(v5234) - v5100);
																	let v5247 = (bitcast<f32>(v5235) - v5101);
																	let v5248 = (v5238 - v5099);
																	let v5249 = (v5240 - v5100);
																	let v5250 = (v5242 - v5101);
																	var v5251 = 3e+38f;
																	if (!(((max((v5089 * v5245), (v5089 * v5248)) + max((v5090 * v5246), (v5090 * v5249))) + max((v5091 * v5247), (v5091 * v5250))) <= v5035)) {
																		var v5252 = v5139;
																		if v5138 {
																			v5252 = (!(((max((v5092 * v5245), (v5092 * v5248)) + max((v5093 * v5246), (v5093 * v5249))) + max((v5094 * v5247), (v5094 * v5250))) <= v5140));
																		}
																		var v5253 = 3e+38f;
																		if v5252 {
																			var v5254 = v5142;
																			if v5141 {
																				v5254 = (!(((max((v5095 * v5245), (v5095 * v5248)) + max((v5096 * v5246), (v5096 * v5249))) + max((v5097 * v5247), (v5097 * v5250))) <= v5143));
																			}
																			var v5255 = 3e+38f;
																			if v5254 {
																				let v5256 = (v5076 * max(max(v5245, ((v5099 - v5238) + 0f)), 0f));
																				let v5257 = (v5077 * max(max(v5246, ((v5100 - v5240) + 0f)), 0f));
																				let v5258 = (v5079 * max(max(v5247, ((v5101 - v5242) + 0f)), 0f));
																				v5255 = (((v5256 * v5256) + (v5257 * v5257)) + (v5258 * v5258));
																			}
																			v5253 = v5255;
																		}
																		v5251 = v5253;
																	}
																	let v5259 = (v5225 <= v5251);
																	let v5260 = select(v5225, v5251, v5259);
																	let v5261 = select(v5244, v5218, v5259);
																	let v5262 = select(v5251, v5225, v5259);
																	var v5263 = f32();
																	var v5264 = true;
																	if (!(v5260 < v5180)) {
																		v5263 = min(v5260, v5204);
																		v5264 = false;
																	}
																	var v5265 = v5263;
																	var v5266 = v5203;
																	if v5264 {
																		stack[v5203 * 2u] = select(v5218, v5244, v5259);
																		stack[v5203 * 2u + 1u] = bitcast<u32>(v5260);
																		v5265 = v5204;
																		v5266 = (v5203 + 1u);
																	}
																	let v5267 = (v5262 < v5180);
																	let v5268 = (v5261 & 7u);
																	if (!(v5267 & (v5268 == 0u))) {
																		v5197 = v5265;
																		v5198 = v5266;
																		v5199 = v5267;
																		v5200 = v5268;
																		v5201 = v5261;
																		v5202 = v5262;
																		break;
																	}
																	else {
																		v5194 = v5266;
																		v5195 = v5265;
																		v5196 = v5261;
																		continue;
																	}
																}
																v5188 = v5202;
																v5189 = v5201;
																v5190 = v5197;
																v5191 = v5198;
																v5192 = v5199;
																v5193 = v5200;
															}
															var v5269 = f32();
															var v5270 = true;
															if (!v5192) {
																v5269 = min(v5188, v5190);
																v5270 = false;
															}
															var v5271 = v5174;
															var v5272 = v5175;
															var v5273 = v5176;
															var v5274 = v5177;
															var v5275 = v5178;
															var v5276 = v5179;
															var v5277 = v5180;
															var v5278 = v5181;
															var v5279 = v5269;
															if v5270 {
																var v5280 = v5181;
																var v5281 = v5180;
																var v5282 = v5179;
																var v5283 = v5178;
																var v5284 = v5177;
																var v5285 = v5176;
																var v5286 = v5175;
																var v5287 = v5174;
																if (v5193 != 0u) {
																	let v5288 = (v5189 >> 3u);
																	let v5289 = colliders_[v3651];
																	var v5290 = 0u;
																	var v5291 = v5180;
																	var v5292 = v5179;
																	var v5293 = v5178;
																	var v5294 = v5177;
																	var v5295 = v5176;
																	var v5296 = v5175;
																	var v5297 = v5174;
																	var v5298 = bool();
																	var v5299 = u32();
																	var v5300 = bool();
																	var v5301 = f32();
																	var v5302 = f32();
																	var v5303 = f32();
																	var v5304 = f32();
																	loop {
																		let v5305 = v5290;
																		let v5306 = v5291;
																		let v5307 = v5292;
																		let v5308 = v5293;
																		let v5309 = v5294;
																		let v5310 = v5295;
																		let v5311 = v5296;
																		let v5312 = v5297;
																		let v5313 = (v5305 + v5288);
																		let v5314 = (v5313 * 3u);
																		let v5315 = v5289.z + v5314;
																		let v5316 = pool_[v5315 * 4u];
																		let v5317 = bitcast<f32>(v5316);
																		let v5318 = pool_[v5315 * 4u + 1u];
																		let v5319 = bitcast<f32>(v5318);
																		let v5320 = pool_[v5315 * 4u + 2u];
																		let v5321 = bitcast<f32>(v5320);
																		let v5322 = pool_[v5315 * 4u + 4u];
																		let v5323 = bitcast<f32>(v5322);
																		let v5324 = pool_[v5315 * 4u + 5u];
																		let v5325 = bitcast<f32>(v5324);
																		let v5326 = pool_[v5315 * 4u + 6u];
																		let v5327 = bitcast<f32>(v5326);
																		let v5328 = pool_[v5315 * 4u + 8u];
																		let v5329 = bitcast<f32>(v5328);
																		let v5330 = pool_[v5315 * 4u + 9u];
																		let v5331 = bitcast<f32>(v5330);
																		let v5332 = pool_[v5315 * 4u + 10u];
																		let v5333 = bitcast<f32>(v5332);
																		var v5334 = v5317;
																		var v5335 = v5319;
																		var v5336 = v5321;
																		var v5337 = v5323;
																		var v5338 = v5325;
																		var v5339 = v5327;
																		var v5340 = v5329;
																		var v5341 = v5331;
																		var v5342 = v5333;
																		if v5136 {
																			let v5343 = colliders_[v3651 + 2u];
																			let v5344 = v5343.x + v5314;
																			let v5345 = pool_[v5344 * 4u];
																			let v5346 = pool_[v5344 * 4u + 1u];
																			let v5347 = pool_[v5344 * 4u + 2u];
																			let v5348 = pool_[v5344 * 4u + 4u];
																			let v5349 = pool_[v5344 * 4u + 5u];
																			let v5350 = pool_[v5344 * 4u + 6u];
																			let v5351 = pool_[v5344 * 4u + 8u];
																			let v5352 = pool_[v5344 * 4u + 9u];
																			let v5353 = pool_[v5344 * 4u + 10u];
																			v5334 = (v5317 - (v5098 * bitcast<f32>(v5345)));
																			v5335 = (v5319 - (v5098 * bitcast<f32>(v5346)));
																			v5336 = (v5321 - (v5098 * bitcast<f32>(v5347)));
																			v5337 = (v5323 - (v5098 * bitcast<f32>(v5348)));
																			v5338 = (v5325 - (v5098 * bitcast<f32>(v5349)));
																			v5339 = (v5327 - (v5098 * bitcast<f32>(v5350)));
																			v5340 = (v5329 - (v5098 * bitcast<f32>(v5351)));
																			v5341 = (v5331 - (v5098 * bitcast<f32>(v5352)));
																			v5342 = (v5333 - (v5098 * bitcast<f32>(v5353)));
																		}
																		let v5354 = (v5334 - v5099);
																		let v5355 = (v5335 - v5100);
																		let v5356 = (v5336 - v5101);
																		let v5357 = (v5337 - v5099);
																		let v5358 = (v5338 - v5100);
																		let v5359 = (v5339 - v5101);
																		let v5360 = (v5340 - v5099);
																		let v5361 = (v5341 - v5100);
																		let v5362 = (v5342 - v5101);
																		let v5363 = max(max((((v5089 * v5354) + (v5090 * v5355)) + (v5091 * v5356)), (((v5089 * v5357) + (v5090 * v5358)) + (v5091 * v5359))), (((v5089 * v5360) + (v5090 * v5361)) + (v5091 * v5362)));
																		var v5364 = v5312;
																		var v5365 = v5311;
																		var v5366 = v5310;
																		var v5367 = v5309;
																		var v5368 = v5308;
																		var v5369 = v5307;
																		var v5370 = v5306;
																		if (!(v5363 <= v5035)) {
																			var v5371 = v5139;
																			if v5138 {
																				let v5372 = max(max((((v5092 * v5354) + (v5093 * v5355)) + (v5094 * v5356)), (((v5092 * v5357) + (v5093 * v5358)) + (v5094 * v5359))), (((v5092 * v5360) + (v5093 * v5361)) + (v5094 * v5362)));
																				v5371 = (!(v5372 <= v5140));
																			}
																			var v5373 = v5306;
																			var v5374 = v5307;
																			var v5375 = v5308;
																			var v5376 = v5309;
																			var v5377 = v5310;
																			var v5378 = v5311;
																			var v5379 = v5312;
																			if v5371 {
																				var v5380 = v5142;
																				if v5141 {
																					let v5381 = max(max((((v5095 * v5354) + (v5096 * v5355)) + (v5097 * v5356)), (((v5095 * v5357) + (v5096 * v5358)) + (v5097 * v5359))), (((v5095 * v5360) + (v5096 * v5361)) + (v5097 * v5362)));
																					v5380 = (!(v5381 <= v5143));
																				}
																				var v5382 = v5306;
																				var v5383 = v5307;
																				var v5384 = v5308;
																				var v5385 = v5309;
																				var v5386 = v5310;
																				var v5387 = v5311;
																				var v5388 = v5312;
																				if v5380 {
																					let v5389 = (v5076 * max(max(min(min(v5354, v5357), v5360), (0f - max(max(v5354, v5357), v5360))), 0f));
																					let v5390 = (v5077 * max(max(min(min(v5355, v5358), v5361), (0f - max(max(v5355, v5358), v5361))), 0f));
																					let v5391 = (v5079 * max(max(min(min(v5356, v5359), v5362), (0f - max(max(v5356, v5359), v5362))), 0f));
																					var v5392 = v5306;
																					var v5393 = v5307;
																					var v5394 = v5308;
																					var v5395 = v5309;
																					var v5396 = v5310;
																					var v5397 = v5311;
																					var v5398 = v5312;
																					if (!((((v5389 * v5389) + (v5390 * v5390)) + (v5391 * v5391)) >= v5306)) {
																						let v5399 = (((v5062 * v5354) + (v5065 * v5355)) + (v5069 * v5356));
																						let v5400 = (((v5063 * v5354) + (v5067 * v5355)) + (v5070 * v5356));
																						let v5401 = (((v5064 * v5354) + (v5068 * v5355)) + (v5072 * v5356));
																						let v5402 = (((v5062 * v5357) + (v5065 * v5358)) + (v5069 * v5359));
																						let v5403 = (((v5063 * v5357) + (v5067 * v5358)) + (v5070 * v5359));
																						let v5404 = (((v5064 * v5357) + (v5068 * v5358)) + (v5072 * v5359));
																						let v5405 = (((v5062 * v5360) + (v5065 * v5361)) + (v5069 * v5362));
																						let v5406 = (((v5063 * v5360) + (v5067 * v5361)) + (v5070 * v5362));
																						let v5407 = (((v5064 * v5360) + (v5068 * v5361)) + (v5072 * v5362));
																						let v5408 = (v5402 - v5399);
																						let v5409 = (v5403 - v5400);
																						let v5410 = (v5404 - v5401);
																						let v5411 = (v5405 - v5402);
																						let v5412 = (v5406 - v5403);
																						let v5413 = (v5407 - v5404);
																						let v5414 = (v5399 - v5405);
																						let v5415 = (v5400 - v5406);
																						let v5416 = (v5401 - v5407);
																						let v5417 = ((v5409 * v5413) - (v5410 * v5412));
																						let v5418 = ((v5410 * v5411) - (v5408 * v5413));
																						let v5419 = ((v5408 * v5412) - (v5409 * v5411));
																						let v5420 = inverseSqrt((((v5419 * v5419) + ((v5417 * v5417) + (v5418 * v5418))) + 1e-30f));
																						let v5421 = (v5417 * v5420);
																						let v5422 = (v5418 * v5420);
																						let v5423 = (v5419 * v5420);
																						let v5424 = ((v5401 * v5423) + ((v5399 * v5421) + (v5400 * v5422)));
																						let v5425 = (-v5424);
																						var v5426 = v5306;
																						var v5427 = v5307;
																						var v5428 = v5308;
																						var v5429 = v5309;
																						var v5430 = v5310;
																						var v5431 = v5311;
																						var v5432 = v5312;
																						if (!((v5424 * v5424) >= v5306)) {
																							let v5433 = ((((((v5399 * v5409) - (v5400 * v5408)) * v5423) + ((((v5400 * v5410) - (v5401 * v5409)) * v5421) + (((v5401 * v5408) - (v5399 * v5410)) * v5422))) > 0f) & (((((v5402 * v5412) - (v5403 * v5411)) * v5423) + ((((v5403 * v5413) - (v5404 * v5412)) * v5421) + (((v5404 * v5411) - (v5402 * v5413)) * v5422))) > 0f));
																							let v5434 = ((((((v5405 * v5415) - (v5406 * v5414)) * v5423) + ((((v5406 * v5416) - (v5407 * v5415)) * v5421) + (((v5407 * v5414) - (v5405 * v5416)) * v5422))) > 0f) & v5433);
																							var v5435 = f32();
																							var v5436 = f32();
																							var v5437 = f32();
																							var v5438 = false;
																							var v5439 = true;
																							if (!v5434) {
																								let v5440 = min(max(((-((v5401 * v5410) + ((v5399 * v5408) + (v5400 * v5409)))) / (((v5410 * v5410) + ((v5408 * v5408) + (v5409 * v5409))) + 1e-36f)), 0f), 1f);
																								let v5441 = (v5399 + (v5408 * v5440));
																								let v5442 = (v5400 + (v5409 * v5440));
																								let v5443 = (v5401 + (v5410 * v5440));
																								let v5444 = min(max(((-((v5404 * v5413) + ((v5402 * v5411) + (v5403 * v5412)))) / (((v5413 * v5413) + ((v5411 * v5411) + (v5412 * v5412))) + 1e-36f)), 0f), 1f);
																								let v5445 = (v5402 + (v5411 * v5444));
																								let v5446 = (v5403 + (v5412 * v5444));
																								let v5447 = (v5404 + (v5413 * v5444));
																								let v5448 = (((v5443 * v5443) + ((v5441 * v5441) + (v5442 * v5442))) < ((v5447 * v5447) + ((v5445 * v5445) + (v5446 * v5446))));
																								let v5449 = select(v5445, v5441, v5448);
																								let v5450 = select(v5446, v5442, v5448);
																								let v5451 = select(v5447, v5443, v5448);
																								let v5452 = min(max(((-((v5407 * v5416) + ((v5405 * v5414) + (v5406 * v5415)))) / (((v5416 * v5416) + ((v5414 * v5414) + (v5415 * v5415))) + 1e-36f)), 0f), 1f);
																								let v5453 = (v5405 + (v5414 * v5452));
																								let v5454 = (v5406 + (v5415 * v5452));
																								let v5455 = (v5407 + (v5416 * v5452));
																								let v5456 = (((v5451 * v5451) + ((v5449 * v5449) + (v5450 * v5450))) < ((v5455 * v5455) + ((v5453 * v5453) + (v5454 * v5454))));
																								let v5457 = select(v5453, v5449, v5456);
																								let v5458 = select(v5454, v5450, v5456);
																								let v5459 = select(v5455, v5451, v5456);
																								v5435 = (-v5459);
																								v5436 = (-v5458);
																								v5437 = (-v5457);
																								v5438 = (((v5459 * v5459) + ((v5457 * v5457) + (v5458 * v5458))) < v5306);
																								v5439 = false;
																							}
																							var v5460 = v5435;
																							var v5461 = v5436;
																							var v5462 = v5437;
																							var v5463 = v5438;
																							if v5439 {
																								v5460 = (v5423 * v5425);
																								v5461 = (v5422 * v5425);
																								v5462 = (v5421 * v5425);
																								v5463 = true;
																							}
																							var v5464 = v5306;
																							var v5465 = v5307;
																							var v5466 = v5308;
																							var v5467 = v5309;
																							var v5468 = v5310;
																							var v5469 = v5311;
																							var v5470 = v5312;
																							if v5463 {
																								var v5471 = v5306;
																								var v5472 = v5307;
																								var v5473 = v5308;
																								var v5474 = v5309;
																								var v5475 = v5310;
																								var v5476 = v5311;
																								var v5477 = v5312;
																								if (!((v4017 - (((v4019 * v5462) + (v4020 * v5461)) + (v4021 * v5460))) <= v5036)) {
																									var v5478 = v5139;
																									if v5138 {
																										v5478 = (!((v5058 - (((v5057 * v5462) + (v5056 * v5461)) + (v5055 * v5460))) <= v5144));
																									}
																									var v5479 = v5306;
																									var v5480 = v5307;
																									var v5481 = v5308;
																									var v5482 = v5309;
																									var v5483 = v5310;
																									var v5484 = v5311;
																									var v5485 = v5312;
																									if v5478 {
																										var v5486 = v5142;
																										if v5141 {
																											v5486 = (!((v5054 - (((v5053 * v5462) + (v5052 * v5461)) + (v5051 * v5460))) <= v5145));
																										}
																										var v5487 = v5306;
																										var v5488 = v5307;
																										var v5489 = v5308;
																										var v5490 = v5309;
																										var v5491 = v5310;
																										var v5492 = v5311;
																										var v5493 = v5312;
																										if v5486 {
																											let v5494 = (((v5421 * v5462) + (v5422 * v5461)) + (v5423 * v5460));
																											var v5495 = 0f;
																											if v4968 {
																												let v5496 = (v5137 != (v5494 > 0f));
																												let v5497 = colliders_[v3651 + 1u];
																												var v5498 = 0f;
																												var v5499 = 0u;
																												var v5500 = f32();
																												loop {
																													let v5501 = v5498;
																													let v5502 = v5499;
																													let v5503 = (v5502 + v5314);
																													let v5504 = (v5502 + 1u);
																													let v5505 = (v5504 == 3u);
																													let v5506 = (select(v5504, 0u, v5505) + v5314);
																													let v5507 = v5289.z + v5506;
																													let v5508 = pool_[v5507 * 4u];
																													let v5509 = pool_[v5507 * 4u + 1u];
																													let v5510 = pool_[v5507 * 4u + 2u];
																													let v5511 = v5289.z + v5503;
																													let v5512 = pool_[v5511 * 4u];
																													let v5513 = pool_[v5511 * 4u + 1u];
																													let v5514 = pool_[v5511 * 4u + 2u];
																													let v5515 = (bitcast<f32>(v5508) - bitcast<f32>(v5512));
																													let v5516 = (bitcast<f32>(v5509) - bitcast<f32>(v5513));
																													let v5517 = (bitcast<f32>(v5510) - bitcast<f32>(v5514));
																													let v5518 = v5497.x * 4u + v5503;
																													let v5519 = pool_[v5518];
																													let v5520 = v5497.x * 4u + v5506;
																													let v5521 = pool_[v5520];
																													let v5522 = ((v5515 * f32(i32((u32(i32((v5519 << 22u)) >> 22u) - u32(i32((v5521 << 22u)) >> 22u))))) + (v5516 * f32(i32((u32(i32((v5519 << 12u)) >> 22u) - u32(i32((v5521 << 12u)) >> 22u))))));
																													let v5523 = ((v5517 * f32(i32((u32(i32((v5519 << 2u)) >> 22u) - u32(i32((v5521 << 2u)) >> 22u))))) + v5522);
																													let v5524 = max(v5501, (select((-v5523), v5523, v5496) / (((((v5515 * v5515) + (v5516 * v5516)) + (v5517 * v5517)) * 512f) + 1e-36f)));
																													if v5505 {
																														v5500 = v5524;
																														break;
																													}
																													else {
																														v5498 = v5524;
																														v5499 = v5504;
																														continue;
																													}
																												}
																												v5495 = v5500;
																											}
																											let v5525 = ((v5064 * v5423) + ((v5062 * v5421) + (v5063 * v5422)));
																											let v5526 = ((v5068 * v5423) + ((v5065 * v5421) + (v5067 * v5422)));
																											let v5527 = ((v5072 * v5423) + ((v5069 * v5421) + (v5070 * v5422)));
																											let v5528 = (v5494 < 0f);
																											let v5529 = abs(v5494);
																											let v5530 = select(0f, (v5495 * 2f), (!(v5495 <= (v4967 * sqrt(((v5527 * v5527) + ((v5525 * v5525) + (v5526 * v5526))))))));
																											let v5531 = ((v4021 * v5423) + ((v4019 * v5421) + (v4020 * v5422)));
																											let v5532 = select(v5531, (-v5531), v5528);
																											var v5533 = v5306;
																											var v5534 = v5307;
																											var v5535 = v5308;
																											var v5536 = v5309;
																											var v5537 = v5310;
																											var v5538 = v5311;
																											var v5539 = v5312;
																											if select((!(v5529 >= v4017)), true, (!(v5532 > v5033))) {
																												let v5540 = (v5037 - v5462);
																												let v5541 = (v5038 - v5461);
																												let v5542 = (v5039 - v5460);
																												let v5543 = ((((v5087 * v5540) + (v5084 * v5541)) + (v5080 * v5542)) * v5530);
																												let v5544 = ((((v5074 * v5540) + (v5085 * v5541)) + (v5081 * v5542)) * v5530);
																												let v5545 = ((((v5073 * v5540) + (v5086 * v5541)) + (v5083 * v5542)) * v5530);
																												var v5546 = v5306;
																												var v5547 = v5307;
																												var v5548 = v5308;
																												var v5549 = v5309;
																												var v5550 = v5310;
																												var v5551 = v5311;
																												var v5552 = v5312;
																												if (!((2f - (v5532 * 2f)) < ((v5543 * v5543) + ((v5544 * v5544) + (v5545 * v5545))))) {
																													var v5553 = true;
																													if v5138 {
																														let v5554 = ((v5055 * v5423) + ((v5057 * v5421) + (v5056 * v5422)));
																														let v5555 = select(v5554, (-v5554), v5528);
																														var v5556 = false;
																														if select((!(v5529 >= v5058)), true, (!(v5555 > v5033))) {
																															let v5557 = (v5146 - v5462);
																															let v5558 = (v5147 - v5461);
																															let v5559 = (v5148 - v5460);
																															let v5560 = ((((v5087 * v5557) + (v5084 * v5558)) + (v5080 * v5559)) * v5530);
																															let v5561 = ((((v5074 * v5557) + (v5085 * v5558)) + (v5081 * v5559)) * v5530);
																															let v5562 = ((((v5073 * v5557) + (v5086 * v5558)) + (v5083 * v5559)) * v5530);
																															v5556 = (!((2f - (v5555 * 2f)) < ((v5560 * v5560) + ((v5561 * v5561) + (v5562 * v5562)))));
																														}
																														v5553 = v5556;
																													}
																													var v5563 = v5306;
																													var v5564 = v5307;
																													var v5565 = v5308;
																													var v5566 = v5309;
																													var v5567 = v5310;
																													var v5568 = v5311;
																													var v5569 = v5312;
																													if v5553 {
																														var v5570 = true;
																														if v5141 {
																															let v5571 = ((v5051 * v5423) + ((v5053 * v5421) + (v5052 * v5422)));
																															let v5572 = select(v5571, (-v5571), v5528);
																															var v5573 = false;
																															if select((!(v5529 >= v5054)), true, (!(v5572 > v5033))) {
																																let v5574 = (v5149 - v5462);
																																let v5575 = (v5150 - v5461);
																																let v5576 = (v5151 - v5460);
																																let v5577 = ((((v5087 * v5574) + (v5084 * v5575)) + (v5080 * v5576)) * v5530);
																																let v5578 = ((((v5074 * v5574) + (v5085 * v5575)) + (v5081 * v5576)) * v5530);
																																let v5579 = ((((v5073 * v5574) + (v5086 * v5575)) + (v5083 * v5576)) * v5530);
																																v5573 = (!((2f - (v5572 * 2f)) < ((v5577 * v5577) + ((v5578 * v5578) + (v5579 * v5579)))));
																															}
																															v5570 = v5573;
																														}
																														var v5580 = v5306;
																														var v5581 = v5307;
																														var v5582 = v5308;
																														var v5583 = v5309;
																														var v5584 = v5310;
																														var v5585 = v5311;
																														var v5586 = v5312;
																														if v5570 {
																															let v5587 = (((v5462 * v5462) + (v5461 * v5461)) + (v5460 * v5460));
																															let v5588 = (v5587 > 1e-24f);
																															v5580 = v5587;
																															v5581 = select(v5421, v5462, v5588);
																															v5582 = select(v5422, v5461, v5588);
																															v5583 = select(v5423, v5460, v5588);
																															v5584 = true;
																															v5585 = v5313;
																															v5586 = ((v5494 * v5494) < (v5587 * 0.9999f));
																														}
																														v5563 = v5580;
																														v5564 = v5581;
																														v5565 = v5582;
																														v5566 = v5583;
																														v5567 = v5584;
																														v5568 = v5585;
																														v5569 = v5586;
																													}
																													v5546 = v5563;
																													v5547 = v5564;
																													v5548 = v5565;
																													v5549 = v5566;
																													v5550 = v5567;
																													v5551 = v5568;
																													v5552 = v5569;
																												}
																												v5533 = v5546;
																												v5534 = v5547;
																												v5535 = v5548;
																												v5536 = v5549;
																												v5537 = v5550;
																												v5538 = v5551;
																												v5539 = v5552;
																											}
																											v5487 = v5533;
																											v5488 = v5534;
																											v5489 = v5535;
																											v5490 = v5536;
																											v5491 = v5537;
																											v5492 = v5538;
																											v5493 = v5539;
																										}
																										v5479 = v5487;
																										v5480 = v5488;
																										v5481 = v5489;
																										v5482 = v5490;
																										v5483 = v5491;
																										v5484 = v5492;
																										v5485 = v5493;
																									}
																									v5471 = v5479;
																									v5472 = v5480;
																									v5473 = v5481;
																									v5474 = v5482;
																									v5475 = v5483;
																									v5476 = v5484;
																									v5477 = v5485;
																								}
																								v5464 = v5471;
																								v5465 = v5472;
																								v5466 = v5473;
																								v5467 = v5474;
																								v5468 = v5475;
																								v5469 = v5476;
																								v5470 = v5477;
																							}
																							v5426 = v5464;
																							v5427 = v5465;
																							v5428 = v5466;
																							v5429 = v5467;
																							v5430 = v5468;
																							v5431 = v5469;
																							v5432 = v5470;
																						}
																						v5392 = v5426;
																						v5393 = v5427;
																						v5394 = v5428;
																						v5395 = v5429;
																						v5396 = v5430;
																						v5397 = v5431;
																						v5398 = v5432;
																					}
																					v5382 = v5392;
																					v5383 = v5393;
																					v5384 = v5394;
																					v5385 = v5395;
																					v5386 = v5396;
																					v5387 = v5397;
																					v5388 = v5398;
																				}
																				v5373 = v5382;
																				v5374 = v5383;
																				v5375 = v5384;
																				v5376 = v5385;
																				v5377 = v5386;
																				v5378 = v5387;
																				v5379 = v5388;
																			}
																			v5364 = v5379;
																			v5365 = v5378;
																			v5366 = v5377;
																			v5367 = v5376;
																			v5368 = v5375;
																			v5369 = v5374;
																			v5370 = v5373;
																		}
																		let v5589 = (v5305 + 1u);
																		if (v5589 == v5193) {
																			v5298 = v5364;
																			v5299 = v5365;
																			v5300 = v5366;
																			v5301 = v5367;
																			v5302 = v5368;
																			v5303 = v5369;
																			v5304 = v5370;
																			break;
																		}
																		else {
																			v5290 = v5589;
																			v5291 = v5370;
																			v5292 = v5369;
																			v5293 = v5368;
																			v5294 = v5367;
																			v5295 = v5366;
																			v5296 = v5365;
																			v5297 = v5364;
																			continue;
																		}
																	}
																	v5280 = true;
																	v5281 = v5304;
																	v5282 = v5303;
																	v5283 = v5302;
																	v5284 = v5301;
																	v5285 = v5300;
																	v5286 = v5299;
																	v5287 = v5298;
																}
																v5271 = v5287;
																v5272 = v5286;
																v5273 = v5285;
																v5274 = v5284;
																v5275 = v5283;
																v5276 = v5282;
																v5277 = v5281;
																v5278 = v5280;
																v5279 = v5190;
															}
															let v5590 = (!v5271);
															var v5591 = u32();
															var v5592 = u32();
															var v5593 = f32();
															var v5594 = true;
															if (v5191 != 0u) {
																let v5595 = (v5191 + 4294967295u);
																let v5596 = stack[v5595 * 2u];
																let v5597 = stack[v5595 * 2u + 1u];
																v5591 = v5595;
																v5592 = v5596;
																v5593 = bitcast<f32>(v5597);
																v5594 = false;
															}
															if v5594 {
																v5164 = v5271;
																v5165 = v5272;
																v5166 = v5273;
																v5167 = v5274;
																v5168 = v5275;
																v5169 = v5276;
																v5170 = v5277;
																v5171 = v5278;
																v5172 = v5279;
																v5173 = v5590;
																break;
															}
															else {
																v5152 = v5271;
																v5153 = v5272;
																v5154 = v5273;
																v5155 = v5274;
																v5156 = v5275;
																v5157 = v5276;
																v5158 = v5277;
																v5159 = v5278;
																v5160 = v5593;
																v5161 = v5592;
																v5162 = v5279;
																v5163 = v5591;
																continue;
															}
														}
														let v5598 = select(select(max(sqrt(v5172), v4965), v4965, v5171), sqrt(v5170), v5166);
														let v5599 = inverseSqrt((((v5167 * v5167) + ((v5168 * v5168) + (v5169 * v5169))) + 1e-30f));
														let v5600 = (v5169 * v5599);
														let v5601 = (v5168 * v5599);
														let v5602 = (v5167 * v5599);
														var v5603 = v5060;
														var v5604 = u32();
														var v5605 = f32();
														var v5606 = f32();
														var v5607 = f32();
														var v5608 = f32();
														var v5609 = true;
														if (v5598 < v4965) {
															var v5610 = true;
															if (v4969 & v5164) {
																let v5611 = (v5598 * 0.25f);
																let v5612 = (v5598 - v5611);
																let v5613 = (v3696 - (v5612 * v5600));
																let v5614 = (v3697 - (v5612 * v5601));
																let v5615 = (v3698 - (v5612 * v5602));
																let v5616 = (v5611 * 0.95f);
																let v5617 = ((v5083 * v5615) + ((v5073 * v5613) + (v5086 * v5614)));
																let v5618 = ((v5081 * v5615) + ((v5074 * v5613) + (v5085 * v5614)));
																let v5619 = ((v5080 * v5615) + ((v5087 * v5613) + (v5084 * v5614)));
																let v5620 = (v5076 * max(max((v5106 - v5617), ((v5617 - v5113) + 0f)), 0f));
																let v5621 = (v5077 * max(max((v5108 - v5618), ((v5618 - v5115) + 0f)), 0f));
																let v5622 = (v5079 * max(max((v5110 - v5619), ((v5619 - v5117) + 0f)), 0f));
																var v5623 = false;
																var v5624 = (v5616 * v5616);
																var v5625 = false;
																var v5626 = ((v5622 * v5622) + ((v5620 * v5620) + (v5621 * v5621)));
																var v5627 = v5119;
																var v5628 = 3e+38f;
																var v5629 = 0u;
																var v5630 = bool();
																var v5631 = f32();
																var v5632 = bool();
																var v5633 = f32();
																loop {
																	let v5634 = v5623;
																	let v5635 = v5624;
																	let v5636 = v5625;
																	let v5637 = v5626;
																	let v5638 = v5627;
																	let v5639 = v5628;
																	let v5640 = v5629;
																	let v5641 = (v5637 < v5635);
																	let v5642 = (v5638 & 7u);
																	var v5643 = v5637;
																	var v5644 = v5638;
																	var v5645 = v5639;
																	var v5646 = v5640;
																	var v5647 = v5641;
																	var v5648 = v5642;
																	if (v5641 & (v5642 == 0u)) {
																		var v5649 = v5640;
																		var v5650 = v5639;
																		var v5651 = v5638;
																		var v5652 = f32();
																		var v5653 = u32();
																		var v5654 = bool();
																		var v5655 = u32();
																		var v5656 = u32();
																		var v5657 = f32();
																		loop {
																			let v5658 = v5649;
																			let v5659 = v5650;
																			let v5660 = v5651;
																			let v5661 = v5104 + (v5660 >> 3u) * 2u;
																			let v5662 = pool_[v5661 * 4u];
																			let v5663 = pool_[v5661 * 4u + 1u];
																			let v5664 = pool_[v5661 * 4u + 2u];
																			let v5665 = pool_[v5661 * 4u + 3u];
																			let v5666 = pool_[v5661 * 4u + 4u];
																			let v5667 = pool_[v5661 * 4u + 5u];
																			let v5668 = pool_[v5661 * 4u + 6u];
																			let v5669 = pool_[v5661 * 4u + 7u];
																			let v5670 = (v5669 | (v5665 << 3u));
																			let v5671 = (v5076 * max(max((bitcast<f32>(v5662) - v5617), ((v5617 - bitcast<f32>(v5666)) + 0f)), 0f));
																			let v5672 = (v5077 * max(max((bitcast<f32>(v5663) - v5618), ((v5618 - bitcast<f32>(v5667)) + 0f)), 0f));
																			let v5673 = (v5079 * max(max((bitcast<f32>(v5664) - v5619), ((v5619 - bitcast<f32>(v5668)) + 0f)), 0f));
																			let v5674 = (((v5671 * v5671) + (v5672 * v5672)) + (v5673 * v5673));
																			let v5675 = pool_[v5661 * 4u + 8u];
																			let v5676 = pool_[v5661 * 4u + 9u];
																			let v5677 = pool_[v5661 * 4u + 10u];
																			let v5678 = pool_[v5661 * 4u + 11u];
																			let v5679 = pool_[v5661 * 4u + 12u];
																			let v5680 = pool_[v5661 * 4u + 13u];
																			let v5681 = pool_[v5661 * 4u + 14u];
																			let v5682 = pool_[v5661 * 4u + 15u];
																			let v5683 = (v5682 | (v5678 << 3u));
																			let v5684 = (v5076 * max(max((bitcast<f32>(v5675) - v5617), ((v5617 - bitcast<f32>(v5679)) + 0f)), 0f));
																			let v5685 = (v5077 * max(max((bitcast<f32>(v5676) - v5618), ((v5618 - bitcast<f32>(v5680)) + 0f)), 0f));
																			let v5686 = (v5079 * max(max((bitcast<f32>(v5677) - v5619), ((v5619 - bitcast<f32>(v5681)) + 0f)), 0f));
																			let v5687 = (((v5684 * v5684) + (v5685 * v5685)) + (v5686 * v5686));
																			let v5688 = (v5674 <= v5687);
																			let v5689 = select(v5674, v5687, v5688);
																			let v5690 = select(v5683, v5670, v5688);
																			let v5691 = select(v5687, v5674, v5688);
																			var v5692 = f32();
																			var v5693 = true;
																			if (!(v5689 < v5635)) {
																				v5692 = min(v5689, v5659);
																				v5693 = false;
																			}
																			var v5694 = v5692;
																			var v5695 = v5658;
																			if v5693 {
																				stack[v5658 * 2u] = select(v5670, v5683, v5688);
																				stack[v5658 * 2u + 1u] = bitcast<u32>(v5689);
																				v5694 = v5659;
																				v5695 = (v5658 + 1u);
																			}
																			let v5696 = (v5691 < v5635);
																			let v5697 = (v5690 & 7u);
																			if (!(v5696 & (v5697 == 0u))) {
																				v5652 = v5694;
																				v5653 = v5695;
																				v5654 = v5696;
																				v5655 = v5697;
																				v5656 = v5690;
																				v5657 = v5691;
																				break;
																			}
																			else {
																				v5649 = v5695;
																				v5650 = v5694;
																				v5651 = v5690;
																				continue;
																			}
																		}
																		v5643 = v5657;
																		v5644 = v5656;
																		v5645 = v5652;
																		v5646 = v5653;
																		v5647 = v5654;
																		v5648 = v5655;
																	}
																	var v5698 = f32();
																	var v5699 = true;
																	if (!v5647) {
																		v5698 = min(v5643, v5645);
																		v5699 = false;
																	}
																	var v5700 = v5634;
																	var v5701 = v5635;
																	var v5702 = v5636;
																	var v5703 = v5698;
																	if v5699 {
																		var v5704 = v5636;
																		var v5705 = v5635;
																		var v5706 = v5634;
																		if (v5648 != 0u) {
																			let v5707 = (v5644 >> 3u);
																			let v5708 = colliders_[v3651];
																			var v5709 = 0u;
																			var v5710 = v5635;
																			var v5711 = v5634;
																			var v5712 = bool();
																			var v5713 = f32();
																			loop {
																				let v5714 = v5709;
																				let v5715 = v5710;
																				let v5716 = v5711;
																				let v5717 = ((v5714 + v5707) * 3u);
																				let v5718 = v5708.z + v5717;
																				let v5719 = pool_[v5718 * 4u];
																				let v5720 = bitcast<f32>(v5719);
																				let v5721 = pool_[v5718 * 4u + 1u];
																				let v5722 = bitcast<f32>(v5721);
																				let v5723 = pool_[v5718 * 4u + 2u];
																				let v5724 = bitcast<f32>(v5723);
																				let v5725 = pool_[v5718 * 4u + 4u];
																				let v5726 = bitcast<f32>(v5725);
																				let v5727 = pool_[v5718 * 4u + 5u];
																				let v5728 = bitcast<f32>(v5727);
																				let v5729 = pool_[v5718 * 4u + 6u];
																				let v5730 = bitcast<f32>(v5729);
																				let v5731 = pool_[v5718 * 4u + 8u];
																				let v5732 = bitcast<f32>(v5731);
																				let v5733 = pool_[v5718 * 4u + 9u];
																				let v5734 = bitcast<f32>(v5733);
																				let v5735 = pool_[v5718 * 4u + 10u];
																				let v5736 = bitcast<f32>(v5735);
																				var v5737 = v5720;
																				var v5738 = v5722;
																				var v5739 = v5724;
																				var v5740 = v5726;
																				var v5741 = v5728;
																				var v5742 = v5730;
																				var v5743 = v5732;
																				var v5744 = v5734;
																				var v5745 = v5736;
																				if v5136 {
																					let v5746 = colliders_[v3651 + 2u];
																					let v5747 = v5746.x + v5717;
																					let v5748 = pool_[v5747 * 4u];
																					let v5749 = pool_[v5747 * 4u + 1u];
																					let v5750 = pool_[v5747 * 4u + 2u];
																					let v5751 = pool_[v5747 * 4u + 4u];
																					let v5752 = pool_[v5747 * 4u + 5u];
																					let v5753 = pool_[v5747 * 4u + 6u];
																					let v5754 = pool_[v5747 * 4u + 8u];
																					let v5755 = pool_[v5747 * 4u + 9u];
																					let v5756 = pool_[v5747 * 4u + 10u];
																					v5737 = (v5720 - (v5098 * bitcast<f32>(v5748)));
																					v5738 = (v5722 - (v5098 * bitcast<f32>(v5749)));
																					v5739 = (v5724 - (v5098 * bitcast<f32>(v5750)));
																					v5740 = (v5726 - (v5098 * bitcast<f32>(v5751)));
																					v5741 = (v5728 - (v5098 * bitcast<f32>(v5752)));
																					v5742 = (v5730 - (v5098 * bitcast<f32>(v5753)));
																					v5743 = (v5732 - (v5098 * bitcast<f32>(v5754)));
																					v5744 = (v5734 - (v5098 * bitcast<f32>(v5755)));
																					v5745 = (v5736 - (v5098 * bitcast<f32>(v5756)));
																				}
																				let v5757 = (v5737 - v5617);
																				let v5758 = (v5738 - v5618);
																				let v5759 = (v5739 - v5619);
																				let v5760 = (v5740 - v5617);
																				let v5761 = (v5741 - v5618);
																				let v5762 = (v5742 - v5619);
																				let v5763 = (v5743 - v5617);
																				let v5764 = (v5744 - v5618);
																				let v5765 = (v5745 - v5619);
																				let v5766 = (v5076 * max(max(min(min(v5757, v5760), v5763), (0f - max(max(v5757, v5760), v5763))), 0f));
																				let v5767 = (v5077 * max(max(min(min(v5758, v5761), v5764), (0f - max(max(v5758, v5761), v5764))), 0f));
																				let v5768 = (v5079 * max(max(min(min(v5759, v5762), v5765), (0f - max(max(v5759, v5762), v5765))), 0f));
																				var v5769 = v5716;
																				var v5770 = v5715;
																				if (!((((v5766 * v5766) + (v5767 * v5767)) + (v5768 * v5768)) >= v5715)) {
																					let v5771 = (((v5062 * v5757) + (v5065 * v5758)) + (v5069 * v5759));
																					let v5772 = (((v5063 * v5757) + (v5067 * v5758)) + (v5070 * v5759));
																					let v5773 = (((v5064 * v5757) + (v5068 * v5758)) + (v5072 * v5759));
																					let v5774 = (((v5062 * v5760) + (v5065 * v5761)) + (v5069 * v5762));
																					let v5775 = (((v5063 * v5760) + (v5067 * v5761)) + (v5070 * v5762));
																					let v5776 = (((v5064 * v5760) + (v5068 * v5761)) + (v5072 * v5762));
																					let v5777 = (((v5062 * v5763) + (v5065 * v5764)) + (v5069 * v5765));
																					let v5778 = (((v5063 * v5763) + (v5067 * v5764)) + (v5070 * v5765));
																					let v5779 = (((v5064 * v5763) + (v5068 * v5764)) + (v5072 * v5765));
																					let v5780 = (v5774 - v5771);
																					let v5781 = (v5775 - v5772);
																					let v5782 = (v5776 - v5773);
																					let v5783 = (v5777 - v5774);
																					let v5784 = (v5778 - v5775);
																					let v5785 = (v5779 - v5776);
																					let v5786 = (v5771 - v5777);
																					let v5787 = (v5772 - v5778);
																					let v5788 = (v5773 - v5779);
																					let v5789 = ((v5781 * v5785) - (v5782 * v5784));
																					let v5790 = ((v5782 * v5783) - (v5780 * v5785));
																					let v5791 = ((v5780 * v5784) - (v5781 * v5783));
																					let v5792 = inverseSqrt((((v5791 * v5791) + ((v5789 * v5789) + (v5790 * v5790))) + 1e-30f));
																					let v5793 = (v5789 * v5792);
																					let v5794 = (v5790 * v5792);
																					let v5795 = (v5791 * v5792);
																					let v5796 = ((v5773 * v5795) + ((v5771 * v5793) + (v5772 * v5794)));
																					let v5797 = (-v5796);
																					var v5798 = v5715;
																					var v5799 = v5716;
																					if (!((v5796 * v5796) >= v5715)) {
																						let v5800 = ((((((v5771 * v5781) - (v5772 * v5780)) * v5795) + ((((v5772 * v5782) - (v5773 * v5781)) * v5793) + (((v5773 * v5780) - (v5771 * v5782)) * v5794))) > 0f) & (((((v5774 * v5784) - (v5775 * v5783)) * v5795) + ((((v5775 * v5785) - (v5776 * v5784)) * v5793) + (((v5776 * v5783) - (v5774 * v5785)) * v5794))) > 0f));
																						let v5801 = ((((((v5777 * v5787) - (v5778 * v5786)) * v5795) + ((((v5778 * v5788) - (v5779 * v5787)) * v5793) + (((v5779 * v5786) - (v5777 * v5788)) * v5794))) > 0f) & v5800);
																						var v5802 = f32();
																						var v5803 = f32();
																						var v5804 = f32();
																						var v5805 = false;
																						var v5806 = true;
																						if (!v5801) {
																							let v5807 = min(max(((-((v5773 * v5782) + ((v5771 * v5780) + (v5772 * v5781)))) / (((v5782 * v5782) + ((v5780 * v5780) + (v5781 * v5781))) + 1e-36f)), 0f), 1f);
																							let v5808 = (v5771 + (v5780 * v5807));
																							let v5809 = (v5772 + (v5781 * v5807));
																							let v5810 = (v5773 + (v5782 * v5807));
																							let v5811 = min(max(((-((v5776 * v5785) + ((v5774 * v5783) + (v5775 * v5784)))) / (((v5785 * v5785) + ((v5783 * v5783) + (v5784 * v5784))) + 1e-36f)), 0f), 1f);
																							let v5812 = (v5774 + (v5783 * v5811));
																							let v5813 = (v5775 + (v5784 * v5811));
																							let v5814 = (v5776 + (v5785 * v5811));
																							let v5815 = (((v5810 * v5810) + ((v5808 * v5808) + (v5809 * v5809))) < ((v5814 * v5814) + ((v5812 * v5812) + (v5813 * v5813))));
																							let v5816 = select(v5812, v5808, v5815);
																							let v5817 = select(v5813, v5809, v5815);
																							let v5818 = select(v5814, v5810, v5815);
																							let v5819 = min(max(((-((v5779 * v5788) + ((v5777 * v5786) + (v5778 * v5787)))) / (((v5788 * v5788) + ((v5786 * v5786) + (v5787 * v5787))) + 1e-36f)), 0f), 1f);
																							let v5820 = (v5777 + (v5786 * v5819));
																							let v5821 = (v5778 + (v5787 * v5819));
																							let v5822 = (v5779 + (v5788 * v5819));
																							let v5823 = (((v5818 * v5818) + ((v5816 * v5816) + (v5817 * v5817))) < ((v5822 * v5822) + ((v5820 * v5820) + (v5821 * v5821))));
																							let v5824 = select(v5820, v5816, v5823);
																							let v5825 = select(v5821, v5817, v5823);
																							let v5826 = select(v5822, v5818, v5823);
																							v5802 = (-v5826);
																							v5803 = (-v5825);
																							v5804 = (-v5824);
																							v5805 = (((v5826 * v5826) + ((v5824 * v5824) + (v5825 * v5825))) < v5715);
																							v5806 = false;
																						}
																						var v5827 = v5802;
																						var v5828 = v5803;
																						var v5829 = v5804;
																						var v5830 = v5805;
																						if v5806 {
																							v5827 = (v5795 * v5797);
																							v5828 = (v5794 * v5797);
																							v5829 = (v5793 * v5797);
																							v5830 = true;
																						}
																						var v5831 = v5715;
																						var v5832 = v5716;
																						if v5830 {
																							v5831 = (((v5829 * v5829) + (v5828 * v5828)) + (v5827 * v5827));
																							v5832 = true;
																						}
																						v5798 = v5831;
																						v5799 = v5832;
																					}
																					v5769 = v5799;
																					v5770 = v5798;
																				}
																				let v5833 = (v5714 + 1u);
																				if (v5833 == v5648) {
																					v5712 = v5769;
																					v5713 = v5770;
																					break;
																				}
																				else {
																					v5709 = v5833;
																					v5710 = v5770;
																					v5711 = v5769;
																					continue;
																				}
																			}
																			v5704 = true;
																			v5705 = v5713;
																			v5706 = v5712;
																		}
																		v5700 = v5706;
																		v5701 = v5705;
																		v5702 = v5704;
																		v5703 = v5645;
																	}
																	var v5834 = u32();
																	var v5835 = u32();
																	var v5836 = f32();
																	var v5837 = true;
																	if (v5646 != 0u) {
																		let v5838 = (v5646 + 4294967295u);
																		let v5839 = stack[v5838 * 2u];
																		let v5840 = stack[v5838 * 2u + 1u];
																		v5834 = v5838;
																		v5835 = v5839;
																		v5836 = bitcast<f32>(v5840);
																		v5837 = false;
																	}
																	if v5837 {
																		v5630 = v5700;
																		v5631 = v5701;
																		v5632 = v5702;
																		v5633 = v5703;
																		break;
																	}
																	else {
																		v5623 = v5700;
																		v5624 = v5701;
																		v5625 = v5702;
																		v5626 = v5836;
																		v5627 = v5835;
																		v5628 = v5703;
																		v5629 = v5834;
																		continue;
																	}
																}
																v5610 = (!(select(select(max(sqrt(v5633), v5616), v5616, v5632), sqrt(v5631), v5630) < v5616));
															}
															var v5841 = v5060;
															if v5610 {
																var v5842 = u32();
																var v5843 = u32();
																var v5844 = f32();
																var v5845 = f32();
																var v5846 = f32();
																var v5847 = f32();
																var v5848 = f32();
																var v5849 = f32();
																var v5850 = f32();
																var v5851 = u32();
																var v5852 = false;
																var v5853 = true;
																if v3147 {
																	let v5854 = colliders_[v3651 + 19u];
																	let v5855 = bitcast<f32>(v5854.z);
																	let v5856 = bitcast<f32>(v5854.w);
																	let v5857 = colliders_[v3651 + 20u];
																	let v5858 = bitcast<f32>(v5857.x);
																	let v5859 = bitcast<f32>(v5857.y);
																	let v5860 = bitcast<f32>(v5857.z);
																	let v5861 = bitcast<f32>(v5857.w);
																	let v5862 = colliders_[v3651 + 21u];
																	let v5863 = bitcast<f32>(v5862.x);
																	let v5864 = bitcast<f32>(v5862.y);
																	let v5865 = bitcast<f32>(v5862.z);
																	let v5866 = (((v5600 * v5855) + (v5601 * v5859)) + (v5602 * v5863));
																	let v5867 = (((v5600 * v5856) + (v5601 * v5860)) + (v5602 * v5864));
																	let v5868 = (((v5600 * v5858) + (v5601 * v5861)) + (v5602 * v5865));
																	let v5869 = (((v5855 * 0f) + (v5859 * 0f)) + (v5863 * 0f));
																	let v5870 = (((v5856 * 0f) + (v5860 * 0f)) + (v5864 * 0f));
																	let v5871 = (((v5858 * 0f) + (v5861 * 0f)) + (v5865 * 0f));
																	let v5872 = ((v5165 << 12u) | v3650);
																	var v5873 = 0u;
																	var v5874 = true;
																	if (v5060 != 0u) {
																		let v5875 = (v5598 * v5866);
																		let v5876 = (v5598 * v5867);
																		let v5877 = (v5598 * v5868);
																		var v5878 = 0u;
																		var v5879 = bool();
																		var v5880 = u32();
																		loop {
																			let v5881 = v5878;
																			let v5882 = v5881 * 2u;
																			let v5883 = stack[v5882 * 4u + 67u];
																			let v5884 = bitcast<f32>(v5883);
																			var v5885 = u32();
																			var v5886 = true;
																			var v5887 = v5881;
																			var v5888 = true;
																			if (v5884 <= v5598) {
																				let v5889 = stack[v5882 * 4u + 64u];
																				let v5890 = stack[v5882 * 4u + 65u];
																				let v5891 = stack[v5882 * 4u + 66u];
																				var v5892 = u32();
																				var v5893 = false;
																				var v5894 = true;
																				if (!((v5884 - ((v5877 * bitcast<f32>(v5891)) + ((v5875 * bitcast<f32>(v5889)) + (v5876 * bitcast<f32>(v5890))))) <= (abs(v5884) * 0.3f))) {
																					let v5895 = (v5881 + 1u);
																					v5892 = v5895;
																					v5893 = true;
																					v5894 = (v5895 == v5060);
																				}
																				v5885 = v5892;
																				v5886 = v5893;
																				v5887 = v5060;
																				v5888 = v5894;
																			}
																			if v5888 {
																				v5879 = v5886;
																				v5880 = v5887;
																				break;
																			}
																			else {
																				v5878 = v5885;
																				continue;
																			}
																		}
																		v5873 = v5880;
																		v5874 = v5879;
																	}
																	var v5896 = v5060;
																	var v5897 = u32();
																	var v5898 = f32();
																	var v5899 = f32();
																	var v5900 = f32();
																	var v5901 = f32();
																	var v5902 = f32();
																	var v5903 = f32();
																	var v5904 = f32();
																	var v5905 = u32();
																	var v5906 = false;
																	if v5874 {
																		var v5907 = v5873;
																		var v5908 = v5872;
																		var v5909 = v5871;
																		var v5910 = v5870;
																		var v5911 = v5869;
																		var v5912 = v5598;
																		var v5913 = v5868;
																		var v5914 = v5867;
																		var v5915 = v5866;
																		if (v5873 < v5060) {
																			let v5916 = (abs(v5598) * 0.3f);
																			var v5917 = v5873;
																			var v5918 = v5873;
																			var v5919 = v5872;
																			var v5920 = v5871;
																			var v5921 = v5870;
																			var v5922 = v5869;
																			var v5923 = v5598;
																			var v5924 = v5868;
																			var v5925 = v5867;
																			var v5926 = v5866;
																			var v5927 = f32();
																			var v5928 = f32();
																			var v5929 = f32();
																			var v5930 = f32();
																			var v5931 = f32();
																			var v5932 = f32();
																			var v5933 = f32();
																			var v5934 = u32();
																			var v5935 = u32();
																			loop {
																				let v5936 = v5917;
																				let v5937 = v5918;
																				let v5938 = v5919;
																				let v5939 = v5920;
																				let v5940 = v5921;
																				let v5941 = v5922;
																				let v5942 = v5923;
																				let v5943 = v5924;
																				let v5944 = v5925;
																				let v5945 = v5926;
																				let v5946 = v5936 * 2u;
																				let v5947 = stack[v5946 * 4u + 64u];
																				let v5948 = bitcast<f32>(v5947);
																				let v5949 = stack[v5946 * 4u + 65u];
																				let v5950 = bitcast<f32>(v5949);
																				let v5951 = stack[v5946 * 4u + 66u];
																				let v5952 = bitcast<f32>(v5951);
																				let v5953 = stack[v5946 * 4u + 67u];
																				let v5954 = bitcast<f32>(v5953);
																				var v5955 = v5945;
																				var v5956 = v5944;
																				var v5957 = v5943;
																				var v5958 = v5942;
																				var v5959 = v5941;
																				var v5960 = v5940;
																				var v5961 = v5939;
																				var v5962 = v5938;
																				var v5963 = v5937;
																				if (!((v5598 - ((v5868 * (v5952 * v5954)) + ((v5866 * (v5948 * v5954)) + (v5867 * (v5950 * v5954))))) <= v5916)) {
																					let v5964 = stack[v5946 * 4u + 71u];
																					let v5965 = stack[v5946 * 4u + 70u];
																					let v5966 = stack[v5946 * 4u + 69u];
																					let v5967 = stack[v5946 * 4u + 68u];
																					let v5968 = v5937 * 2u;
																					stack[v5968 * 4u + 64u] = bitcast<u32>(v5945);
																					stack[v5968 * 4u + 65u] = bitcast<u32>(v5944);
																					stack[v5968 * 4u + 66u] = bitcast<u32>(v5943);
																					stack[v5968 * 4u + 67u] = bitcast<u32>(v5942);
																					stack[v5968 * 4u + 68u] = bitcast<u32>(v5941);
																					stack[v5968 * 4u + 69u] = bitcast<u32>(v5940);
																					stack[v5968 * 4u + 70u] = bitcast<u32>(v5939);
																					stack[v5968 * 4u + 71u] = v5938;
																					v5955 = v5948;
																					v5956 = v5950;
																					v5957 = v5952;
																					v5958 = v5954;
																					v5959 = bitcast<f32>(v5967);
																					v5960 = bitcast<f32>(v5966);
																					v5961 = bitcast<f32>(v5965);
																					v5962 = v5964;
																					v5963 = (v5937 + 1u);
																				}
																				let v5969 = (v5936 + 1u);
																				if (v5969 == v5060) {
																					v5927 = v5955;
																					v5928 = v5956;
																					v5929 = v5957;
																					v5930 = v5958;
																					v5931 = v5959;
																					v5932 = v5960;
																					v5933 = v5961;
																					v5934 = v5962;
																					v5935 = v5963;
																					break;
																				}
																				else {
																					v5917 = v5969;
																					v5918 = v5963;
																					v5919 = v5962;
																					v5920 = v5961;
																					v5921 = v5960;
																					v5922 = v5959;
																					v5923 = v5958;
																					v5924 = v5957;
																					v5925 = v5956;
																					v5926 = v5955;
																					continue;
																				}
																			}
																			v5907 = v5935;
																			v5908 = v5934;
																			v5909 = v5933;
																			v5910 = v5932;
																			v5911 = v5931;
																			v5912 = v5930;
																			v5913 = v5929;
																			v5914 = v5928;
																			v5915 = v5927;
																		}
																		v5896 = v5907;
																		v5897 = v5908;
																		v5898 = v5909;
																		v5899 = v5910;
																		v5900 = v5911;
																		v5901 = v5912;
																		v5902 = v5913;
																		v5903 = v5914;
																		v5904 = v5915;
																		v5905 = v5907;
																		v5906 = (v5907 < 4u);
																	}
																	v5842 = v5896;
																	v5843 = v5897;
																	v5844 = v5898;
																	v5845 = v5899;
																	v5846 = v5900;
																	v5847 = v5901;
																	v5848 = v5902;
																	v5849 = v5903;
																	v5850 = v5904;
																	v5851 = v5905;
																	v5852 = v5906;
																	v5853 = false;
																}
																var v5970 = v5842;
																var v5971 = v5843;
																var v5972 = v5844;
																var v5973 = v5845;
																var v5974 = v5846;
																var v5975 = v5847;
																var v5976 = v5848;
																var v5977 = v5849;
																var v5978 = v5850;
																var v5979 = v5851;
																var v5980 = v5852;
																if v5853 {
																	let v5981 = colliders_[v3651 + 1u];
																	let v5982 = (v5165 * 3u);
																	let v5983 = v5981.x * 4u + v5982;
																	let v5984 = pool_[v5983];
																	let v5985 = pool_[v5983 + 1u];
																	let v5986 = pool_[v5983 + 2u];
																	let v5987 = ((v5985 | v5984) | v5986);
																	var v5988 = v5602;
																	var v5989 = v5601;
																	var v5990 = v5600;
																	var v5991 = v5598;
																	if ((v5987 & 1073741823u) != 0u) {
																		let v5992 = colliders_[v3651];
																		let v5993 = (v3698 - (v5598 * v5602));
																		let v5994 = (v3697 - (v5598 * v5601));
																		let v5995 = (v3696 - (v5598 * v5600));
																		let v5996 = v5992.z + v5982;
																		let v5997 = pool_[v5996 * 4u];
																		let v5998 = bitcast<f32>(v5997);
																		let v5999 = pool_[v5996 * 4u + 1u];
																		let v6000 = bitcast<f32>(v5999);
																		let v6001 = pool_[v5996 * 4u + 2u];
																		let v6002 = bitcast<f32>(v6001);
																		let v6003 = ((((v5062 * v5998) + (v5065 * v6000)) + (v5069 * v6002)) - v5995);
																		let v6004 = ((((v5063 * v5998) + (v5067 * v6000)) + (v5070 * v6002)) - v5994);
																		let v6005 = ((((v5064 * v5998) + (v5068 * v6000)) + (v5072 * v6002)) - v5993);
																		stack[0u] = bitcast<u32>(v6003);
																		stack[1u] = bitcast<u32>(v6004);
																		stack[2u] = bitcast<u32>(v6005);
																		let v6006 = pool_[v5996 * 4u + 4u];
																		let v6007 = bitcast<f32>(v6006);
																		let v6008 = pool_[v5996 * 4u + 5u];
																		let v6009 = bitcast<f32>(v6008);
																		let v6010 = pool_[v5996 * 4u + 6u];
																		let v6011 = bitcast<f32>(v6010);
																		let v6012 = ((((v5062 * v6007) + (v5065 * v6009)) + (v5069 * v6011)) - v5995);
																		let v6013 = ((((v5063 * v6007) + (v5067 * v6009)) + (v5070 * v6011)) - v5994);
																		let v6014 = ((((v5064 * v6007) + (v5068 * v6009)) + (v5072 * v6011)) - v5993);
																		stack[3u] = bitcast<u32>(v6012);
																		stack[4u] = bitcast<u32>(v6013);
																		stack[5u] = bitcast<u32>(v6014);
																		let v6015 = pool_[v5996 * 4u + 8u];
																		let v6016 = bitcast<f32>(v6015);
																		let v6017 = pool_[v5996 * 4u + 9u];
																		let v6018 = bitcast<f32>(v6017);
																		let v6019 = pool_[v5996 * 4u + 10u];
																		let v6020 = bitcast<f32>(v6019);
																		let v6021 = ((((v5062 * v6016) + (v5065 * v6018)) + (v5069 * v6020)) - v5995);
																		let v6022 = ((((v5063 * v6016) + (v5067 * v6018)) + (v5070 * v6020)) - v5994);
																		let v6023 = ((((v5064 * v6016) + (v5068 * v6018)) + (v5072 * v6020)) - v5993);
																		stack[6u] = bitcast<u32>(v6021);
																		stack[7u] = bitcast<u32>(v6022);
																		stack[8u] = bitcast<u32>(v6023);
																		let v6024 = (v6012 - v6003);
																		let v6025 = (v6013 - v6004);
																		let v6026 = (v6014 - v6005);
																		let v6027 = (v6021 - v6003);
																		let v6028 = (v6022 - v6004);
																		let v6029 = (v6023 - v6005);
																		let v6030 = ((v6025 * v6029) - (v6026 * v6028));
																		let v6031 = ((v6026 * v6027) - (v6024 * v6029));
																		let v6032 = ((v6024 * v6028) - (v6025 * v6027));
																		var v6033 = 1f;
																		if v5164 {
																			let v6034 = inverseSqrt((((v6032 * v6032) + ((v6030 * v6030) + (v6031 * v6031))) + 1e-30f));
																			v6033 = ((v5602 * (v6032 * v6034)) + ((v5600 * (v6030 * v6034)) + (v5601 * (v6031 * v6034))));
																		}
																		var v6035 = v5600;
																		var v6036 = v5601;
																		var v6037 = v5602;
																		if v5164 {
																			let v6038 = inverseSqrt((((v6032 * v6032) + ((v6030 * v6030) + (v6031 * v6031))) + 1e-30f));
																			let v6039 = select(1f, (-1f), (v6033 < 0f));
																			v6035 = (v6039 * (v6030 * v6038));
																			v6036 = (v6039 * (v6031 * v6038));
																			v6037 = (v6039 * (v6032 * v6038));
																		}
																		let v6040 = (((v5062 * v6035) + (v5063 * v6036)) + (v5064 * v6037));
																		let v6041 = (((v5065 * v6035) + (v5067 * v6036)) + (v5068 * v6037));
																		let v6042 = (((v5069 * v6035) + (v5070 * v6036)) + (v5072 * v6037));
																		let v6043 = (v6007 - v5998);
																		let v6044 = (v6009 - v6000);
																		let v6045 = (v6011 - v6002);
																		let v6046 = (v6016 - v5998);
																		let v6047 = (v6018 - v6000);
																		let v6048 = (v6020 - v6002);
																		let v6049 = sqrt(((v6042 * v6042) + ((v6040 * v6040) + (v6041 * v6041))));
																		let v6050 = select(v6049, (-v6049), (((((v6043 * v6047) - (v6044 * v6046)) * v6042) + ((((v6044 * v6048) - (v6045 * v6047)) * v6040) + (((v6045 * v6046) - (v6043 * v6048)) * v6041))) < 0f));
																		let v6051 = (v6050 * 0.001953125f);
																		let v6052 = (1f / (((v6030 * v6035) + (v6031 * v6036)) + (v6032 * v6037)));
																		let v6053 = min(min(v5076, v5077), v5079);
																		let v6054 = max(max((((v5062 * v5062) + (v5063 * v5063)) + (v5064 * v5064)), (((v5065 * v5065) + (v5067 * v5067)) + (v5068 * v5068))), (((v5069 * v5069) + (v5070 * v5070)) + (v5072 * v5072)));
																		let v6055 = ((!(v6053 == 0f)) & ((v6053 * v6053) > (v6054 * 0.6f)));
																		var v6056 = 0u;
																		var v6057 = f32();
																		var v6058 = f32();
																		var v6059 = f32();
																		var v6060 = f32();
																		var v6061 = f32();
																		var v6062 = f32();
																		var v6063 = f32();
																		var v6064 = f32();
																		var v6065 = u32();
																		loop {
																			let v6066 = v6056;
																			let v6067 = v6057;
																			let v6068 = v6058;
																			let v6069 = v6059;
																			let v6070 = v6060;
																			var v6071 = u32();
																			var v6072 = v6070;
																			var v6073 = v6069;
																			var v6074 = v6068;
																			var v6075 = v6067;
																			var v6076 = true;
																			if (v6066 != 3u) {
																				let v6077 = (v6066 + 1u);
																				let v6078 = v5983 + v6066;
																				let v6079 = pool_[v6078];
																				let v6080 = f32(i32(u32(i32((v6079 << 22u)) >> 22u)));
																				let v6081 = f32(i32(u32(i32((v6079 << 12u)) >> 22u)));
																				let v6082 = f32(i32(u32(i32((v6079 << 2u)) >> 22u)));
																				let v6083 = (v6051 * ((v5087 * v6082) + ((v5073 * v6080) + (v5074 * v6081))));
																				let v6084 = (v6051 * ((v5084 * v6082) + ((v5086 * v6080) + (v5085 * v6081))));
																				let v6085 = (v6051 * ((v5080 * v6082) + ((v5083 * v6080) + (v5081 * v6081))));
																				let v6086 = v6066 * 3u;
																				stack[v6086 + 9u] = bitcast<u32>(v6083);
																				stack[v6086 + 10u] = bitcast<u32>(v6084);
																				stack[v6086 + 11u] = bitcast<u32>(v6085);
																				let v6087 = select(v6055, true, (!(((v6085 * v6085) + ((v6083 * v6083) + (v6084 * v6084))) > 0.09f)));
																				let v6088 = (!v6087);
																				var v6089 = v5598;
																				var v6090 = v5600;
																				var v6091 = v5601;
																				var v6092 = v5602;
																				if v6087 {
																					let v6093 = ((v6066 + 2u) % 3u) * 3u;
																					let v6094 = stack[v6093];
																					let v6095 = stack[v6093 + 1u];
																					let v6096 = stack[v6093 + 2u];
																					let v6097 = select(v6077, 0u, (v6077 == 3u)) * 3u;
																					let v6098 = stack[v6097];
																					let v6099 = bitcast<f32>(v6098);
																					let v6100 = stack[v6097 + 1u];
																					let v6101 = bitcast<f32>(v6100);
																					let v6102 = stack[v6097 + 2u];
																					let v6103 = bitcast<f32>(v6102);
																					let v6104 = (bitcast<f32>(v6094) - v6099);
																					let v6105 = (bitcast<f32>(v6095) - v6101);
																					let v6106 = (bitcast<f32>(v6096) - v6103);
																					let v6107 = (v6052 * ((v6036 * v6106) - (v6037 * v6105)));
																					let v6108 = (v6052 * ((v6037 * v6104) - (v6035 * v6106)));
																					let v6109 = (v6052 * ((v6035 * v6105) - (v6036 * v6104)));
																					let v6110 = v6066 * 3u;
																					stack[v6110 + 18u] = bitcast<u32>(v6107);
																					stack[v6110 + 19u] = bitcast<u32>(v6108);
																					stack[v6110 + 20u] = bitcast<u32>(v6109);
																					local1[v6066] = bitcast<u32>((-((v6103 * v6109) + ((v6099 * v6107) + (v6101 * v6108)))));
																					v6089 = v6067;
																					v6090 = v6068;
																					v6091 = v6069;
																					v6092 = v6070;
																				}
																				v6071 = v6077;
																				v6072 = v6092;
																				v6073 = v6091;
																				v6074 = v6090;
																				v6075 = v6089;
																				v6076 = v6088;
																			}
																			if v6076 {
																				v6061 = v6072;
																				v6062 = v6073;
																				v6063 = v6074;
																				v6064 = v6075;
																				v6065 = v6066;
																				break;
																			}
																			else {
																				v6056 = v6071;
																				v6057 = v6075;
																				v6058 = v6074;
																				v6059 = v6073;
																				v6060 = v6072;
																				continue;
																			}
																		}
																		var v6111 = v6061;
																		var v6112 = v6062;
																		var v6113 = v6063;
																		var v6114 = v6064;
																		if (v6065 > 2u) {
																			var v6115 = 0u;
																			var v6116 = 0f;
																			var v6117 = 0f;
																			var v6118 = 0f;
																			var v6119 = 0f;
																			var v6120 = f32();
																			var v6121 = f32();
																			var v6122 = f32();
																			var v6123 = f32();
																			loop {
																				let v6124 = v6115;
																				let v6125 = v6116;
																				let v6126 = v6117;
																				let v6127 = v6118;
																				let v6128 = v6119;
																				let v6129 = (v6124 + 1u);
																				let v6130 = (v6129 == 3u);
																				let v6131 = select(v6129, 0u, v6130);
																				let v6132 = v6124 * 3u;
																				let v6133 = stack[v6132];
																				let v6134 = stack[v6132 + 1u];
																				let v6135 = stack[v6132 + 2u];
																				let v6136 = v6131 * 3u;
																				let v6137 = stack[v6136];
																				let v6138 = stack[v6136 + 1u];
																				let v6139 = stack[v6136 + 2u];
																				let v6140 = (bitcast<f32>(v6133) - bitcast<f32>(v6137));
																				let v6141 = (bitcast<f32>(v6134) - bitcast<f32>(v6138));
																				let v6142 = (bitcast<f32>(v6135) - bitcast<f32>(v6139));
																				let v6143 = v6124 * 3u;
																				let v6144 = stack[v6143 + 9u];
																				let v6145 = stack[v6143 + 10u];
																				let v6146 = stack[v6143 + 11u];
																				let v6147 = v6131 * 3u;
																				let v6148 = stack[v6147 + 9u];
																				let v6149 = stack[v6147 + 10u];
																				let v6150 = stack[v6147 + 11u];
																				let v6151 = (((v6140 * (bitcast<f32>(v6144) - bitcast<f32>(v6148))) + (v6141 * (bitcast<f32>(v6145) - bitcast<f32>(v6149)))) + (v6142 * (bitcast<f32>(v6146) - bitcast<f32>(v6150))));
																				let v6152 = ((v6151 * 0.5f) * min(max((4f - ((abs(v6151) * 4f) / (sqrt((((v6140 * v6140) + (v6141 * v6141)) + (v6142 * v6142))) * 0.7f))), 0f), 1f));
																				let v6153 = local1[v6124];
																				let v6154 = bitcast<f32>(v6153);
																				let v6155 = local1[v6131];
																				let v6156 = bitcast<f32>(v6155);
																				let v6157 = (v6125 + ((v6154 * v6156) * v6152));
																				let v6158 = v6124 * 3u;
																				let v6159 = stack[v6158 + 18u];
																				let v6160 = stack[v6158 + 19u];
																				let v6161 = stack[v6158 + 20u];
																				let v6162 = v6131 * 3u;
																				let v6163 = stack[v6162 + 18u];
																				let v6164 = stack[v6162 + 19u];
																				let v6165 = stack[v6162 + 20u];
																				let v6166 = (v6126 + (((v6156 * bitcast<f32>(v6159)) + (v6154 * bitcast<f32>(v6163))) * v6152));
																				let v6167 = (v6127 + (((v6156 * bitcast<f32>(v6160)) + (v6154 * bitcast<f32>(v6164))) * v6152));
																				let v6168 = (v6128 + (((v6156 * bitcast<f32>(v6161)) + (v6154 * bitcast<f32>(v6165))) * v6152));
																				if v6130 {
																					v6120 = v6157;
																					v6121 = v6166;
																					v6122 = v6167;
																					v6123 = v6168;
																					break;
																				}
																				else {
																					v6115 = v6129;
																					v6116 = v6157;
																					v6117 = v6166;
																					v6118 = v6167;
																					v6119 = v6168;
																					continue;
																				}
																			}
																			var v6169 = v5602;
																			var v6170 = v5601;
																			var v6171 = v5600;
																			var v6172 = v5598;
																			if (!(v6120 >= 0f)) {
																				let v6173 = min(max((((v6120 * 2f) / v126) + 2f), 0f), 1f);
																				let v6174 = ((v6037 * v6123) + ((v6036 * v6122) + (v6035 * v6121)));
																				let v6175 = (v6035 - ((v6121 - (v6035 * v6174)) * v6173));
																				let v6176 = (v6036 - ((v6122 - (v6036 * v6174)) * v6173));
																				let v6177 = (v6037 - ((v6123 - (v6037 * v6174)) * v6173));
																				let v6178 = inverseSqrt((((v6177 * v6177) + ((v6175 * v6175) + (v6176 * v6176))) + 1e-30f));
																				v6169 = (v6177 * v6178);
																				v6170 = (v6176 * v6178);
																				v6171 = (v6175 * v6178);
																				v6172 = (v5598 + (abs(v6033) * min((-v6120), v126)));
																			}
																			v6111 = v6169;
																			v6112 = v6170;
																			v6113 = v6171;
																			v6114 = v6172;
																		}
																		v5988 = v6111;
																		v5989 = v6112;
																		v5990 = v6113;
																		v5991 = v6114;
																	}
																	var v6179 = u32();
																	var v6180 = u32();
																	var v6181 = f32();
																	var v6182 = f32();
																	var v6183 = f32();
																	var v6184 = f32();
																	var v6185 = f32();
																	var v6186 = f32();
																	var v6187 = f32();
																	var v6188 = u32();
																	var v6189 = v5852;
																	var v6190 = true;
																	if v5173 {
																		let v6191 = colliders_[v3651];
																		let v6192 = v6191.z + v5982;
																		let v6193 = ((v5064 * v5602) + ((v5062 * v5600) + (v5063 * v5601)));
																		let v6194 = ((v5068 * v5602) + ((v5065 * v5600) + (v5067 * v5601)));
																		let v6195 = ((v5072 * v5602) + ((v5069 * v5600) + (v5070 * v5601)));
																		let v6196 = pool_[v6192 * 4u];
																		let v6197 = bitcast<f32>(v6196);
																		let v6198 = pool_[v6192 * 4u + 1u];
																		let v6199 = bitcast<f32>(v6198);
																		let v6200 = pool_[v6192 * 4u + 2u];
																		let v6201 = bitcast<f32>(v6200);
																		let v6202 = pool_[v6192 * 4u + 4u];
																		let v6203 = pool_[v6192 * 4u + 5u];
																		let v6204 = pool_[v6192 * 4u + 6u];
																		let v6205 = (bitcast<f32>(v6202) - v6197);
																		let v6206 = (bitcast<f32>(v6203) - v6199);
																		let v6207 = (bitcast<f32>(v6204) - v6201);
																		let v6208 = pool_[v6192 * 4u + 8u];
																		let v6209 = pool_[v6192 * 4u + 9u];
																		let v6210 = pool_[v6192 * 4u + 10u];
																		let v6211 = (bitcast<f32>(v6208) - v6197);
																		let v6212 = (bitcast<f32>(v6209) - v6199);
																		let v6213 = (bitcast<f32>(v6210) - v6201);
																		let v6214 = (((v6195 * ((v6205 * v6212) - (v6206 * v6211))) + ((v6193 * ((v6206 * v6213) - (v6207 * v6212))) + (v6194 * ((v6207 * v6211) - (v6205 * v6213))))) < 0f);
																		var v6215 = 0f;
																		var v6216 = 0u;
																		var v6217 = f32();
																		loop {
																			let v6218 = v6215;
																			let v6219 = v6216;
																			let v6220 = (v6219 + v5982);
																			let v6221 = (v6219 + 1u);
																			let v6222 = (v6221 == 3u);
																			let v6223 = (select(v6221, 0u, v6222) + v5982);
																			let v6224 = v6191.z + v6223;
																			let v6225 = pool_[v6224 * 4u];
																			let v6226 = pool_[v6224 * 4u + 1u];
																			let v6227 = pool_[v6224 * 4u + 2u];
																			let v6228 = v6191.z + v6220;
																			let v6229 = pool_[v6228 * 4u];
																			let v6230 = pool_[v6228 * 4u + 1u];
																			let v6231 = pool_[v6228 * 4u + 2u];
																			let v6232 = (bitcast<f32>(v6225) - bitcast<f32>(v6229));
																			let v6233 = (bitcast<f32>(v6226) - bitcast<f32>(v6230));
																			let v6234 = (bitcast<f32>(v6227) - bitcast<f32>(v6231));
																			let v6235 = v5981.x * 4u + v6220;
																			let v6236 = pool_[v6235];
																			let v6237 = v5981.x * 4u + v6223;
																			let v6238 = pool_[v6237];
																			let v6239 = ((v6232 * f32(i32((u32(i32((v6236 << 22u)) >> 22u) - u32(i32((v6238 << 22u)) >> 22u))))) + (v6233 * f32(i32((u32(i32((v6236 << 12u)) >> 22u) - u32(i32((v6238 << 12u)) >> 22u))))));
																			let v6240 = ((v6234 * f32(i32((u32(i32((v6236 << 2u)) >> 22u) - u32(i32((v6238 << 2u)) >> 22u))))) + v6239);
																			let v6241 = max(v6218, (select(v6240, (-v6240), v6214) / (((((v6232 * v6232) + (v6233 * v6233)) + (v6234 * v6234)) * 512f) + 1e-36f)));
																			if v6222 {
																				v6217 = v6241;
																				break;
																			}
																			else {
																				v6215 = v6241;
																				v6216 = v6221;
																				continue;
																			}
																		}
																		let v6242 = colliders_[v3651 + 25u];
																		var v6243 = v5060;
																		var v6244 = u32();
																		var v6245 = f32();
																		var v6246 = f32();
																		var v6247 = f32();
																		var v6248 = f32();
																		var v6249 = f32();
																		var v6250 = f32();
																		var v6251 = f32();
																		var v6252 = u32();
																		var v6253 = v5852;
																		if (!(bitcast<f32>(v6242.y) > 0f)) {
																			let v6254 = (v6217 / sqrt(((v6195 * v6195) + ((v6193 * v6193) + (v6194 * v6194)))));
																			let v6255 = select(0f, (-sqrt(v6254)), ((v103 * v6254) > 0.25f));
																			let v6256 = (v5602 * v6255);
																			let v6257 = (v5601 * v6255);
																			let v6258 = (v5600 * v6255);
																			let v6259 = colliders_[v3651 + 26u];
																			let v6260 = (v124 * bitcast<f32>(v6259.y));
																			let v6261 = (v124 * bitcast<f32>(v6259.z));
																			let v6262 = (v124 * bitcast<f32>(v6259.w));
																			let v6263 = (v5991 + (v103 * min((((((v6260 + v6261) + v6262) * 0.7853982f) / (((v6260 * v6262) + ((v6260 * v6261) + (v6261 * v6262))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6264 = colliders_[v3651 + 19u];
																			let v6265 = bitcast<f32>(v6264.z);
																			let v6266 = bitcast<f32>(v6264.w);
																			let v6267 = colliders_[v3651 + 20u];
																			let v6268 = bitcast<f32>(v6267.x);
																			let v6269 = bitcast<f32>(v6267.y);
																			let v6270 = bitcast<f32>(v6267.z);
																			let v6271 = bitcast<f32>(v6267.w);
																			let v6272 = colliders_[v3651 + 21u];
																			let v6273 = bitcast<f32>(v6272.x);
																			let v6274 = bitcast<f32>(v6272.y);
																			let v6275 = bitcast<f32>(v6272.z);
																			let v6276 = (((v5990 * v6265) + (v5989 * v6269)) + (v5988 * v6273));
																			let v6277 = (((v5990 * v6266) + (v5989 * v6270)) + (v5988 * v6274));
																			let v6278 = (((v5990 * v6268) + (v5989 * v6271)) + (v5988 * v6275));
																			let v6279 = (((v6258 * v6265) + (v6257 * v6269)) + (v6256 * v6273));
																			let v6280 = (((v6258 * v6266) + (v6257 * v6270)) + (v6256 * v6274));
																			let v6281 = (((v6258 * v6268) + (v6257 * v6271)) + (v6256 * v6275));
																			let v6282 = ((v5165 << 12u) | v3650);
																			var v6283 = 0u;
																			var v6284 = true;
																			if (v5060 != 0u) {
																				let v6285 = (!((((v6279 * v6279) + (v6280 * v6280)) + (v6281 * v6281)) == 0f));
																				let v6286 = (v6276 * v6263);
																				let v6287 = (v6277 * v6263);
																				let v6288 = (v6263 * v6278);
																				var v6289 = 0u;
																				var v6290 = bool();
																				var v6291 = u32();
																				loop {
																					let v6292 = v6289;
																					let v6293 = v6292 * 2u;
																					let v6294 = stack[v6293 * 4u + 67u];
																					let v6295 = bitcast<f32>(v6294);
																					var v6296 = u32();
																					var v6297 = true;
																					var v6298 = v6292;
																					var v6299 = true;
																					if (v6295 <= v6263) {
																						let v6300 = stack[v6293 * 4u + 64u];
																						let v6301 = bitcast<f32>(v6300);
																						let v6302 = stack[v6293 * 4u + 65u];
																						let v6303 = bitcast<f32>(v6302);
																						let v6304 = stack[v6293 * 4u + 66u];
																						let v6305 = bitcast<f32>(v6304);
																						let v6306 = (((v6276 * v6301) + (v6277 * v6303)) + (v6278 * v6305));
																						var v6307 = bool();
																						var v6308 = false;
																						var v6309 = true;
																						if v6285 {
																							var v6310 = bool();
																							var v6311 = false;
																							if (!(v6306 > 0.48f)) {
																								v6310 = ((v6295 - ((v6288 * v6305) + ((v6286 * v6301) + (v6287 * v6303)))) <= (abs(v6295) * 0.3f));
																								v6311 = true;
																							}
																							v6307 = v6310;
																							v6308 = v6311;
																							v6309 = false;
																						}
																						var v6312 = v6307;
																						var v6313 = v6308;
																						if v6309 {
																							v6312 = (v6306 > 0.95f);
																							v6313 = true;
																						}
																						var v6314 = u32();
																						var v6315 = v6309;
																						var v6316 = true;
																						if v6313 {
																							var v6317 = u32();
																							var v6318 = false;
																							var v6319 = true;
																							if (!v6312) {
																								let v6320 = (v6292 + 1u);
																								v6317 = v6320;
																								v6318 = true;
																								v6319 = (v6320 == v5060);
																							}
																							v6314 = v6317;
																							v6315 = v6318;
																							v6316 = v6319;
																						}
																						v6296 = v6314;
																						v6297 = v6315;
																						v6298 = v5060;
																						v6299 = v6316;
																					}
																					if v6299 {
																						v6290 = v6297;
																						v6291 = v6298;
																						break;
																					}
																					else {
																						v6289 = v6296;
																						continue;
																					}
																				}
																				v6283 = v6291;
																				v6284 = v6290;
																			}
																			var v6321 = v5060;
																			var v6322 = u32();
																			var v6323 = f32();
																			var v6324 = f32();
																			var v6325 = f32();
																			var v6326 = f32();
																			var v6327 = f32();
																			var v6328 = f32();
																			var v6329 = f32();
																			var v6330 = u32();
																			var v6331 = v5852;
																			if v6284 {
																				var v6332 = v6283;
																				var v6333 = v6282;
																				var v6334 = v6281;
																				var v6335 = v6280;
																				var v6336 = v6279;
																				var v6337 = v6263;
																				var v6338 = v6278;
																				var v6339 = v6277;
																				var v6340 = v6276;
																				if (v6283 < v5060) {
																					let v6341 = (abs(v6263) * 0.3f);
																					var v6342 = v6283;
																					var v6343 = v6283;
																					var v6344 = v6282;
																					var v6345 = v6281;
																					var v6346 = v6280;
																					var v6347 = v6279;
																					var v6348 = v6263;
																					var v6349 = v6278;
																					var v6350 = v6277;
																					var v6351 = v6276;
																					var v6352 = f32();
																					var v6353 = f32();
																					var v6354 = f32();
																					var v6355 = f32();
																					var v6356 = f32();
																					var v6357 = f32();
																					var v6358 = f32();
																					var v6359 = u32();
																					var v6360 = u32();
																					loop {
																						let v6361 = v6342;
																						let v6362 = v6343;
																						let v6363 = v6344;
																						let v6364 = v6345;
																						let v6365 = v6346;
																						let v6366 = v6347;
																						let v6367 = v6348;
																						let v6368 = v6349;
																						let v6369 = v6350;
																						let v6370 = v6351;
																						let v6371 = v6361 * 2u;
																						let v6372 = stack[v6371 * 4u + 64u];
																						let v6373 = bitcast<f32>(v6372);
																						let v6374 = stack[v6371 * 4u + 65u];
																						let v6375 = bitcast<f32>(v6374);
																						let v6376 = stack[v6371 * 4u + 66u];
																						let v6377 = bitcast<f32>(v6376);
																						let v6378 = stack[v6371 * 4u + 67u];
																						let v6379 = bitcast<f32>(v6378);
																						let v6380 = stack[v6371 * 4u + 68u];
																						let v6381 = bitcast<f32>(v6380);
																						let v6382 = stack[v6371 * 4u + 69u];
																						let v6383 = bitcast<f32>(v6382);
																						let v6384 = stack[v6371 * 4u + 70u];
																						let v6385 = bitcast<f32>(v6384);
																						let v6386 = stack[v6371 * 4u + 71u];
																						let v6387 = (((v6276 * v6373) + (v6277 * v6375)) + (v6278 * v6377));
																						var v6388 = bool();
																						var v6389 = false;
																						var v6390 = true;
																						if (!((((v6381 * v6381) + (v6383 * v6383)) + (v6385 * v6385)) == 0f)) {
																							var v6391 = bool();
																							var v6392 = false;
																							if (!(v6387 > 0.48f)) {
																								v6391 = ((v6263 - ((v6278 * (v6377 * v6379)) + ((v6276 * (v6373 * v6379)) + (v6277 * (v6375 * v6379))))) <= v6341);
																								v6392 = true;
																							}
																							v6388 = v6391;
																							v6389 = v6392;
																							v6390 = false;
																						}
																						var v6393 = v6388;
																						var v6394 = v6389;
																						if v6390 {
																							v6393 = (v6387 > 0.95f);
																							v6394 = true;
																						}
																						var v6395 = v6370;
																						var v6396 = v6369;
																						var v6397 = v6368;
																						var v6398 = v6367;
																						var v6399 = v6366;
																						var v6400 = v6365;
																						var v6401 = v6364;
																						var v6402 = v6363;
																						var v6403 = v6362;
																						if v6394 {
																							var v6404 = v6362;
																							var v6405 = v6363;
																							var v6406 = v6364;
																							var v6407 = v6365;
																							var v6408 = v6366;
																							var v6409 = v6367;
																							var v6410 = v6368;
																							var v6411 = v6369;
																							var v6412 = v6370;
																							if (!v6393) {
																								let v6413 = v6362 * 2u;
																								stack[v6413 * 4u + 64u] = bitcast<u32>(v6370);
																								stack[v6413 * 4u + 65u] = bitcast<u32>(v6369);
																								stack[v6413 * 4u + 66u] = bitcast<u32>(v6368);
																								stack[v6413 * 4u + 67u] = bitcast<u32>(v6367);
																								stack[v6413 * 4u + 68u] = bitcast<u32>(v6366);
																								stack[v6413 * 4u + 69u] = bitcast<u32>(v6365);
																								stack[v6413 * 4u + 70u] = bitcast<u32>(v6364);
																								stack[v6413 * 4u + 71u] = v6363;
																								v6404 = (v6362 + 1u);
																								v6405 = v6386;
																								v6406 = v6385;
																								v6407 = v6383;
																								v6408 = v6381;
																								v6409 = v6379;
																								v6410 = v6377;
																								v6411 = v6375;
																								v6412 = v6373;
																							}
																							v6395 = v6412;
																							v6396 = v6411;
																							v6397 = v6410;
																							v6398 = v6409;
																							v6399 = v6408;
																							v6400 = v6407;
																							v6401 = v6406;
																							v6402 = v6405;
																							v6403 = v6404;
																						}
																						let v6414 = (v6361 + 1u);
																						if (v6414 == v5060) {
																							v6352 = v6395;
																							v6353 = v6396;
																							v6354 = v6397;
																							v6355 = v6398;
																							v6356 = v6399;
																							v6357 = v6400;
																							v6358 = v6401;
																							v6359 = v6402;
																							v6360 = v6403;
																							break;
																						}
																						else {
																							v6342 = v6414;
																							v6343 = v6403;
																							v6344 = v6402;
																							v6345 = v6401;
																							v6346 = v6400;
																							v6347 = v6399;
																							v6348 = v6398;
																							v6349 = v6397;
																							v6350 = v6396;
																							v6351 = v6395;
																							continue;
																						}
																					}
																					v6332 = v6360;
																					v6333 = v6359;
																					v6334 = v6358;
																					v6335 = v6357;
																					v6336 = v6356;
																					v6337 = v6355;
																					v6338 = v6354;
																					v6339 = v6353;
																					v6340 = v6352;
																				}
																				v6321 = v6332;
																				v6322 = v6333;
																				v6323 = v6334;
																				v6324 = v6335;
																				v6325 = v6336;
																				v6326 = v6337;
																				v6327 = v6338;
																				v6328 = v6339;
																				v6329 = v6340;
																				v6330 = v6332;
																				v6331 = (v6332 < 4u);
																			}
																			v6243 = v6321;
																			v6244 = v6322;
																			v6245 = v6323;
																			v6246 = v6324;
																			v6247 = v6325;
																			v6248 = v6326;
																			v6249 = v6327;
																			v6250 = v6328;
																			v6251 = v6329;
																			v6252 = v6330;
																			v6253 = v6331;
																		}
																		v6179 = v6243;
																		v6180 = v6244;
																		v6181 = v6245;
																		v6182 = v6246;
																		v6183 = v6247;
																		v6184 = v6248;
																		v6185 = v6249;
																		v6186 = v6250;
																		v6187 = v6251;
																		v6188 = v6252;
																		v6189 = v6253;
																		v6190 = false;
																	}
																	var v6415 = v6179;
																	var v6416 = v6180;
																	var v6417 = v6181;
																	var v6418 = v6182;
																	var v6419 = v6183;
																	var v6420 = v6184;
																	var v6421 = v6185;
																	var v6422 = v6186;
																	var v6423 = v6187;
																	var v6424 = v6188;
																	var v6425 = v6189;
																	if v6190 {
																		let v6426 = colliders_[v3651];
																		var v6427 = f32();
																		var v6428 = f32();
																		var v6429 = f32();
																		var v6430 = f32();
																		var v6431 = f32();
																		var v6432 = f32();
																		var v6433 = f32();
																		var v6434 = f32();
																		var v6435 = f32();
																		var v6436 = f32();
																		var v6437 = f32();
																		var v6438 = f32();
																		var v6439 = f32();
																		var v6440 = true;
																		if ((v5987 & 1073741824u) != 0u) {
																			let v6441 = (v5598 * v5600);
																			let v6442 = (v5598 * v5601);
																			let v6443 = (v5598 * v5602);
																			let v6444 = v6426.z + v5982;
																			let v6445 = pool_[v6444 * 4u];
																			let v6446 = bitcast<f32>(v6445);
																			let v6447 = pool_[v6444 * 4u + 1u];
																			let v6448 = bitcast<f32>(v6447);
																			let v6449 = pool_[v6444 * 4u + 2u];
																			let v6450 = bitcast<f32>(v6449);
																			let v6451 = pool_[v6444 * 4u + 4u];
																			let v6452 = bitcast<f32>(v6451);
																			let v6453 = pool_[v6444 * 4u + 5u];
																			let v6454 = bitcast<f32>(v6453);
																			let v6455 = pool_[v6444 * 4u + 6u];
																			let v6456 = bitcast<f32>(v6455);
																			let v6457 = pool_[v6444 * 4u + 8u];
																			let v6458 = bitcast<f32>(v6457);
																			let v6459 = pool_[v6444 * 4u + 9u];
																			let v6460 = bitcast<f32>(v6459);
																			let v6461 = pool_[v6444 * 4u + 10u];
																			let v6462 = bitcast<f32>(v6461);
																			var v6463 = v6446;
																			var v6464 = v6448;
																			var v6465 = v6450;
																			var v6466 = v6452;
																			var v6467 = v6454;
																			var v6468 = v6456;
																			var v6469 = v6458;
																			var v6470 = v6460;
																			var v6471 = v6462;
																			if v5136 {
																				let v6472 = colliders_[v3651 + 2u];
																				let v6473 = v6472.x + v5982;
																				let v6474 = pool_[v6473 * 4u];
																				let v6475 = pool_[v6473 * 4u + 1u];
																				let v6476 = pool_[v6473 * 4u + 2u];
																				let v6477 = pool_[v6473 * 4u + 4u];
																				let v6478 = pool_[v6473 * 4u + 5u];
																				let v6479 = pool_[v6473 * 4u + 6u];
																				let v6480 = pool_[v6473 * 4u + 8u];
																				let v6481 = pool_[v6473 * 4u + 9u];
																				let v6482 = pool_[v6473 * 4u + 10u];
																				v6463 = (v6446 - (v5098 * bitcast<f32>(v6474)));
																				v6464 = (v6448 - (v5098 * bitcast<f32>(v6475)));
																				v6465 = (v6450 - (v5098 * bitcast<f32>(v6476)));
																				v6466 = (v6452 - (v5098 * bitcast<f32>(v6477)));
																				v6467 = (v6454 - (v5098 * bitcast<f32>(v6478)));
																				v6468 = (v6456 - (v5098 * bitcast<f32>(v6479)));
																				v6469 = (v6458 - (v5098 * bitcast<f32>(v6480)));
																				v6470 = (v6460 - (v5098 * bitcast<f32>(v6481)));
																				v6471 = (v6462 - (v5098 * bitcast<f32>(v6482)));
																			}
																			let v6483 = (v3698 - v6443);
																			let v6484 = (v3697 - v6442);
																			let v6485 = (v3696 - v6441);
																			let v6486 = ((((v5062 * v6463) + (v5065 * v6464)) + (v5069 * v6465)) - v6485);
																			let v6487 = ((((v5063 * v6463) + (v5067 * v6464)) + (v5070 * v6465)) - v6484);
																			let v6488 = ((((v5064 * v6463) + (v5068 * v6464)) + (v5072 * v6465)) - v6483);
																			let v6489 = ((((v5062 * v6466) + (v5065 * v6467)) + (v5069 * v6468)) - v6485);
																			let v6490 = ((((v5063 * v6466) + (v5067 * v6467)) + (v5070 * v6468)) - v6484);
																			let v6491 = ((((v5064 * v6466) + (v5068 * v6467)) + (v5072 * v6468)) - v6483);
																			let v6492 = ((((v5062 * v6469) + (v5065 * v6470)) + (v5069 * v6471)) - v6485);
																			let v6493 = ((((v5063 * v6469) + (v5067 * v6470)) + (v5070 * v6471)) - v6484);
																			let v6494 = ((((v5064 * v6469) + (v5068 * v6470)) + (v5072 * v6471)) - v6483);
																			let v6495 = (v5598 * 0.01f);
																			var v6496 = v6488;
																			var v6497 = v6487;
																			var v6498 = v6486;
																			if (i32(v5984) <= i32(4294967295u)) {
																				let v6499 = (v6489 - v6486);
																				let v6500 = (v6490 - v6487);
																				let v6501 = (v6491 - v6488);
																				let v6502 = inverseSqrt((((v6501 * v6501) + ((v6499 * v6499) + (v6500 * v6500))) + 1e-30f));
																				let v6503 = (v6499 * v6502);
																				let v6504 = (v6500 * v6502);
																				let v6505 = (v6501 * v6502);
																				v6496 = ((v6486 * v6504) - (v6487 * v6503));
																				v6497 = ((v6488 * v6503) - (v6486 * v6505));
																				v6498 = ((v6487 * v6505) - (v6488 * v6504));
																			}
																			var v6506 = 0u;
																			if ((v5984 & 1073741824u) != 0u) {
																				v6506 = u32((sqrt(((v6496 * v6496) + ((v6497 * v6497) + (v6498 * v6498)))) < v6495));
																			}
																			var v6507 = v6491;
																			var v6508 = v6490;
																			var v6509 = v6489;
																			if (i32(v5985) <= i32(4294967295u)) {
																				let v6510 = (v6492 - v6489);
																				let v6511 = (v6493 - v6490);
																				let v6512 = (v6494 - v6491);
																				let v6513 = inverseSqrt((((v6512 * v6512) + ((v6510 * v6510) + (v6511 * v6511))) + 1e-30f));
																				let v6514 = (v6510 * v6513);
																				let v6515 = (v6511 * v6513);
																				let v6516 = (v6512 * v6513);
																				v6507 = ((v6489 * v6515) - (v6490 * v6514));
																				v6508 = ((v6491 * v6514) - (v6489 * v6516));
																				v6509 = ((v6490 * v6516) - (v6491 * v6515));
																			}
																			var v6517 = v6506;
																			if ((v5985 & 1073741824u) != 0u) {
																				v6517 = (v6506 | u32((sqrt(((v6507 * v6507) + ((v6508 * v6508) + (v6509 * v6509)))) < v6495)));
																			}
																			var v6518 = v6494;
																			var v6519 = v6493;
																			var v6520 = v6492;
																			if (i32(v5986) <= i32(4294967295u)) {
																				let v6521 = (v6486 - v6492);
																				let v6522 = (v6487 - v6493);
																				let v6523 = (v6488 - v6494);
																				let v6524 = inverseSqrt((((v6523 * v6523) + ((v6521 * v6521) + (v6522 * v6522))) + 1e-30f));
																				let v6525 = (v6521 * v6524);
																				let v6526 = (v6522 * v6524);
																				let v6527 = (v6523 * v6524);
																				v6518 = ((v6492 * v6526) - (v6493 * v6525));
																				v6519 = ((v6494 * v6525) - (v6492 * v6527));
																				v6520 = ((v6493 * v6527) - (v6494 * v6526));
																			}
																			var v6528 = v6517;
																			if ((v5986 & 1073741824u) != 0u) {
																				v6528 = (v6517 | u32((sqrt(((v6518 * v6518) + ((v6519 * v6519) + (v6520 * v6520)))) < v6495)));
																			}
																			var v6529 = v5602;
																			var v6530 = v5601;
																			var v6531 = v5600;
																			var v6532 = v5598;
																			if (v6528 != 0u) {
																				let v6533 = (v6489 - v6486);
																				let v6534 = (v6490 - v6487);
																				let v6535 = (v6491 - v6488);
																				let v6536 = (v6492 - v6486);
																				let v6537 = (v6493 - v6487);
																				let v6538 = (v6494 - v6488);
																				let v6539 = ((v6534 * v6538) - (v6535 * v6537));
																				let v6540 = ((v6535 * v6536) - (v6533 * v6538));
																				let v6541 = ((v6533 * v6537) - (v6534 * v6536));
																				let v6542 = inverseSqrt((((v6541 * v6541) + ((v6539 * v6539) + (v6540 * v6540))) + 1e-30f));
																				let v6543 = (v6539 * v6542);
																				let v6544 = (v6540 * v6542);
																				let v6545 = (v6541 * v6542);
																				let v6546 = ((v6443 * v6545) + ((v6441 * v6543) + (v6442 * v6544)));
																				let v6547 = (v6441 - (v6543 * v6546));
																				let v6548 = (v6442 - (v6544 * v6546));
																				let v6549 = (v6443 - (v6545 * v6546));
																				let v6550 = (v6441 + (v6547 * 2f));
																				let v6551 = (v6442 + (v6548 * 2f));
																				let v6552 = (v6443 + (v6549 * 2f));
																				let v6553 = (v6441 + (v6547 * 8f));
																				let v6554 = (v6442 + (v6548 * 8f));
																				let v6555 = (v6443 + (v6549 * 8f));
																				let v6556 = inverseSqrt((((v6555 * v6555) + ((v6553 * v6553) + (v6554 * v6554))) + 1e-30f));
																				v6529 = (v6556 * v6555);
																				v6530 = (v6556 * v6554);
																				v6531 = (v6556 * v6553);
																				v6532 = sqrt(((v6552 * v6552) + ((v6550 * v6550) + (v6551 * v6551))));
																			}
																			v6427 = v6529;
																			v6428 = v6530;
																			v6429 = v6531;
																			v6430 = v6532;
																			v6431 = v6446;
																			v6432 = v6448;
																			v6433 = v6450;
																			v6434 = v6452;
																			v6435 = v6454;
																			v6436 = v6456;
																			v6437 = v6458;
																			v6438 = v6460;
																			v6439 = v6462;
																			v6440 = false;
																		}
																		var v6557 = v6439;
																		var v6558 = v6438;
																		var v6559 = v6437;
																		var v6560 = v6436;
																		var v6561 = v6435;
																		var v6562 = v6434;
																		var v6563 = v6433;
																		var v6564 = v6432;
																		var v6565 = v6431;
																		var v6566 = v6430;
																		var v6567 = v6429;
																		var v6568 = v6428;
																		var v6569 = v6427;
																		if v6440 {
																			let v6570 = v6426.z + v5982;
																			let v6571 = pool_[v6570 * 4u];
																			let v6572 = pool_[v6570 * 4u + 1u];
																			let v6573 = pool_[v6570 * 4u + 2u];
																			let v6574 = pool_[v6570 * 4u + 4u];
																			let v6575 = pool_[v6570 * 4u + 5u];
																			let v6576 = pool_[v6570 * 4u + 6u];
																			let v6577 = pool_[v6570 * 4u + 8u];
																			let v6578 = pool_[v6570 * 4u + 9u];
																			let v6579 = pool_[v6570 * 4u + 10u];
																			v6557 = bitcast<f32>(v6579);
																			v6558 = bitcast<f32>(v6578);
																			v6559 = bitcast<f32>(v6577);
																			v6560 = bitcast<f32>(v6576);
																			v6561 = bitcast<f32>(v6575);
																			v6562 = bitcast<f32>(v6574);
																			v6563 = bitcast<f32>(v6573);
																			v6564 = bitcast<f32>(v6572);
																			v6565 = bitcast<f32>(v6571);
																			v6566 = v5598;
																			v6567 = v5600;
																			v6568 = v5601;
																			v6569 = v5602;
																		}
																		let v6580 = ((v5991 - v5598) + v6566);
																		var v6581 = v6565;
																		var v6582 = v6564;
																		var v6583 = v6563;
																		var v6584 = v6562;
																		var v6585 = v6561;
																		var v6586 = v6560;
																		var v6587 = v6559;
																		var v6588 = v6558;
																		var v6589 = v6557;
																		if v5136 {
																			let v6590 = colliders_[v3651 + 2u];
																			let v6591 = v6590.x + v5982;
																			let v6592 = pool_[v6591 * 4u];
																			let v6593 = pool_[v6591 * 4u + 1u];
																			let v6594 = pool_[v6591 * 4u + 2u];
																			let v6595 = pool_[v6591 * 4u + 4u];
																			let v6596 = pool_[v6591 * 4u + 5u];
																			let v6597 = pool_[v6591 * 4u + 6u];
																			let v6598 = pool_[v6591 * 4u + 8u];
																			let v6599 = pool_[v6591 * 4u + 9u];
																			let v6600 = pool_[v6591 * 4u + 10u];
																			v6581 = (v6565 - (v5098 * bitcast<f32>(v6592)));
																			v6582 = (v6564 - (v5098 * bitcast<f32>(v6593)));
																			v6583 = (v6563 - (v5098 * bitcast<f32>(v6594)));
																			v6584 = (v6562 - (v5098 * bitcast<f32>(v6595)));
																			v6585 = (v6561 - (v5098 * bitcast<f32>(v6596)));
																			v6586 = (v6560 - (v5098 * bitcast<f32>(v6597)));
																			v6587 = (v6559 - (v5098 * bitcast<f32>(v6598)));
																			v6588 = (v6558 - (v5098 * bitcast<f32>(v6599)));
																			v6589 = (v6557 - (v5098 * bitcast<f32>(v6600)));
																		}
																		let v6601 = (v6584 - v6581);
																		let v6602 = (v6585 - v6582);
																		let v6603 = (v6586 - v6583);
																		let v6604 = (v6587 - v6584);
																		let v6605 = (v6588 - v6585);
																		let v6606 = (v6589 - v6586);
																		let v6607 = (v6581 - v6587);
																		let v6608 = (v6582 - v6588);
																		let v6609 = (v6583 - v6589);
																		let v6610 = (((v5062 * v6601) + (v5065 * v6602)) + (v5069 * v6603));
																		let v6611 = (((v5063 * v6601) + (v5067 * v6602)) + (v5070 * v6603));
																		let v6612 = (((v5064 * v6601) + (v5068 * v6602)) + (v5072 * v6603));
																		let v6613 = inverseSqrt((((v6612 * v6612) + ((v6610 * v6610) + (v6611 * v6611))) + 1e-30f));
																		let v6614 = (v6613 * v6610);
																		let v6615 = (v6613 * v6611);
																		let v6616 = (v6613 * v6612);
																		var v6617 = v5600;
																		var v6618 = v5601;
																		var v6619 = v5602;
																		if (abs(((v5602 * v6616) + ((v5600 * v6614) + (v5601 * v6615)))) < 0.001f) {
																			v6617 = ((v5601 * v6616) - (v5602 * v6615));
																			v6618 = ((v5602 * v6614) - (v5600 * v6616));
																			v6619 = ((v5600 * v6615) - (v5601 * v6614));
																		}
																		let v6620 = (((v5062 * v6604) + (v5065 * v6605)) + (v5069 * v6606));
																		let v6621 = (((v5063 * v6604) + (v5067 * v6605)) + (v5070 * v6606));
																		let v6622 = (((v5064 * v6604) + (v5068 * v6605)) + (v5072 * v6606));
																		let v6623 = inverseSqrt((((v6622 * v6622) + ((v6620 * v6620) + (v6621 * v6621))) + 1e-30f));
																		let v6624 = (v6623 * v6620);
																		let v6625 = (v6623 * v6621);
																		let v6626 = (v6623 * v6622);
																		var v6627 = v6617;
																		var v6628 = v6618;
																		var v6629 = v6619;
																		if (abs(((v5602 * v6626) + ((v5600 * v6624) + (v5601 * v6625)))) < 0.001f) {
																			v6627 = ((v5601 * v6626) - (v5602 * v6625));
																			v6628 = ((v5602 * v6624) - (v5600 * v6626));
																			v6629 = ((v5600 * v6625) - (v5601 * v6624));
																		}
																		let v6630 = (((v5062 * v6607) + (v5065 * v6608)) + (v5069 * v6609));
																		let v6631 = (((v5063 * v6607) + (v5067 * v6608)) + (v5070 * v6609));
																		let v6632 = (((v5064 * v6607) + (v5068 * v6608)) + (v5072 * v6609));
																		let v6633 = inverseSqrt((((v6632 * v6632) + ((v6630 * v6630) + (v6631 * v6631))) + 1e-30f));
																		let v6634 = (v6633 * v6630);
																		let v6635 = (v6633 * v6631);
																		let v6636 = (v6633 * v6632);
																		var v6637 = v6627;
																		var v6638 = v6628;
																		var v6639 = v6629;
																		if (abs(((v5602 * v6636) + ((v5600 * v6634) + (v5601 * v6635)))) < 0.001f) {
																			v6637 = ((v5601 * v6636) - (v5602 * v6635));
																			v6638 = ((v5602 * v6634) - (v5600 * v6636));
																			v6639 = ((v5600 * v6635) - (v5601 * v6634));
																		}
																		let v6640 = inverseSqrt(max(v5598, 1e-09f));
																		let v6641 = colliders_[v3651 + 25u];
																		var v6642 = v5060;
																		var v6643 = u32();
																		var v6644 = f32();
																		var v6645 = f32();
																		var v6646 = f32();
																		var v6647 = f32();
																		var v6648 = f32();
																		var v6649 = f32();
																		var v6650 = f32();
																		var v6651 = u32();
																		var v6652 = v6189;
																		if (!(bitcast<f32>(v6641.y) > 0f)) {
																			let v6653 = (v6639 * v6640);
																			let v6654 = (v6638 * v6640);
																			let v6655 = (v6637 * v6640);
																			let v6656 = colliders_[v3651 + 26u];
																			let v6657 = (v124 * bitcast<f32>(v6656.y));
																			let v6658 = (v124 * bitcast<f32>(v6656.z));
																			let v6659 = (v124 * bitcast<f32>(v6656.w));
																			let v6660 = (v6580 + (v103 * min(((((v6659 + (v6657 + v6658)) * 0.7853982f) / (((v6657 * v6659) + ((v6657 * v6658) + (v6658 * v6659))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6661 = colliders_[v3651 + 19u];
																			let v6662 = bitcast<f32>(v6661.z);
																			let v6663 = bitcast<f32>(v6661.w);
																			let v6664 = colliders_[v3651 + 20u];
																			let v6665 = bitcast<f32>(v6664.x);
																			let v6666 = bitcast<f32>(v6664.y);
																			let v6667 = bitcast<f32>(v6664.z);
																			let v6668 = bitcast<f32>(v6664.w);
																			let v6669 = colliders_[v3651 + 21u];
																			let v6670 = bitcast<f32>(v6669.x);
																			let v6671 = bitcast<f32>(v6669.y);
																			let v6672 = bitcast<f32>(v6669.z);
																			let v6673 = (((v6567 * v6662) + (v6568 * v6666)) + (v6569 * v6670));
																			let v6674 = (((v6567 * v6663) + (v6568 * v6667)) + (v6569 * v6671));
																			let v6675 = (((v6567 * v6665) + (v6568 * v6668)) + (v6569 * v6672));
																			let v6676 = (((v6655 * v6662) + (v6654 * v6666)) + (v6653 * v6670));
																			let v6677 = (((v6655 * v6663) + (v6654 * v6667)) + (v6653 * v6671));
																			let v6678 = (((v6655 * v6665) + (v6654 * v6668)) + (v6653 * v6672));
																			let v6679 = ((v5165 << 12u) | v3650);
																			var v6680 = 0u;
																			var v6681 = true;
																			if (v5060 != 0u) {
																				let v6682 = (!((((v6676 * v6676) + (v6677 * v6677)) + (v6678 * v6678)) == 0f));
																				let v6683 = (v6673 * v6660);
																				let v6684 = (v6674 * v6660);
																				let v6685 = (v6660 * v6675);
																				var v6686 = 0u;
																				var v6687 = bool();
																				var v6688 = u32();
																				loop {
																					let v6689 = v6686;
																					let v6690 = v6689 * 2u;
																					let v6691 = stack[v6690 * 4u + 67u];
																					let v6692 = bitcast<f32>(v6691);
																					var v6693 = u32();
																					var v6694 = true;
																					var v6695 = v6689;
																					var v6696 = true;
																					if (v6692 <= v6660) {
																						let v6697 = stack[v6690 * 4u + 64u];
																						let v6698 = bitcast<f32>(v6697);
																						let v6699 = stack[v6690 * 4u + 65u];
																						let v6700 = bitcast<f32>(v6699);
																						let v6701 = stack[v6690 * 4u + 66u];
																						let v6702 = bitcast<f32>(v6701);
																						let v6703 = (((v6673 * v6698) + (v6674 * v6700)) + (v6675 * v6702));
																						var v6704 = bool();
																						var v6705 = false;
																						var v6706 = true;
																						if v6682 {
																							var v6707 = bool();
																							var v6708 = false;
																							if (!(v6703 > 0.48f)) {
																								v6707 = ((v6692 - ((v6685 * v6702) + ((v6683 * v6698) + (v6684 * v6700)))) <= (abs(v6692) * 0.3f));
																								v6708 = true;
																							}
																							v6704 = v6707;
																							v6705 = v6708;
																							v6706 = false;
																						}
																						var v6709 = v6704;
																						var v6710 = v6705;
																						if v6706 {
																							v6709 = (v6703 > 0.95f);
																							v6710 = true;
																						}
																						var v6711 = u32();
																						var v6712 = v6706;
																						var v6713 = true;
																						if v6710 {
																							var v6714 = u32();
																							var v6715 = false;
																							var v6716 = true;
																							if (!v6709) {
																								let v6717 = (v6689 + 1u);
																								v6714 = v6717;
																								v6715 = true;
																								v6716 = (v6717 == v5060);
																							}
																							v6711 = v6714;
																							v6712 = v6715;
																							v6713 = v6716;
																						}
																						v6693 = v6711;
																						v6694 = v6712;
																						v6695 = v5060;
																						v6696 = v6713;
																					}
																					if v6696 {
																						v6687 = v6694;
																						v6688 = v6695;
																						break;
																					}
																					else {
																						v6686 = v6693;
																						continue;
																					}
																				}
																				v6680 = v6688;
																				v6681 = v6687;
																			}
																			var v6718 = v5060;
																			var v6719 = u32();
																			var v6720 = f32();
																			var v6721 = f32();
																			var v6722 = f32();
																			var v6723 = f32();
																			var v6724 = f32();
																			var v6725 = f32();
																			var v6726 = f32();
																			var v6727 = u32();
																			var v6728 = v6189;
																			if v6681 {
																				var v6729 = v6680;
																				var v6730 = v6679;
																				var v6731 = v6678;
																				var v6732 = v6677;
																				var v6733 = v6676;
																				var v6734 = v6660;
																				var v6735 = v6675;
																				var v6736 = v6674;
																				var v6737 = v6673;
																				if (v6680 < v5060) {
																					let v6738 = (abs(v6660) * 0.3f);
																					var v6739 = v6680;
																					var v6740 = v6680;
																					var v6741 = v6679;
																					var v6742 = v6678;
																					var v6743 = v6677;
																					var v6744 = v6676;
																					var v6745 = v6660;
																					var v6746 = v6675;
																					var v6747 = v6674;
																					var v6748 = v6673;
																					var v6749 = f32();
																					var v6750 = f32();
																					var v6751 = f32();
																					var v6752 = f32();
																					var v6753 = f32();
																					var v6754 = f32();
																					var v6755 = f32();
																					var v6756 = u32();
																					var v6757 = u32();
																					loop {
																						let v6758 = v6739;
																						let v6759 = v6740;
																						let v6760 = v6741;
																						let v6761 = v6742;
																						let v6762 = v6743;
																						let v6763 = v6744;
																						let v6764 = v6745;
																						let v6765 = v6746;
																						let v6766 = v6747;
																						let v6767 = v6748;
																						let v6768 = v6758 * 2u;
																						let v6769 = stack[v6768 * 4u + 64u];
																						let v6770 = bitcast<f32>(v6769);
																						let v6771 = stack[v6768 * 4u + 65u];
																						let v6772 = bitcast<f32>(v6771);
																						let v6773 = stack[v6768 * 4u + 66u];
																						let v6774 = bitcast<f32>(v6773);
																						let v6775 = stack[v6768 * 4u + 67u];
																						let v6776 = bitcast<f32>(v6775);
																						let v6777 = stack[v6768 * 4u + 68u];
																						let v6778 = bitcast<f32>(v6777);
																						let v6779 = stack[v6768 * 4u + 69u];
																						let v6780 = bitcast<f32>(v6779);
																						let v6781 = stack[v6768 * 4u + 70u];
																						let v6782 = bitcast<f32>(v6781);
																						let v6783 = stack[v6768 * 4u + 71u];
																						let v6784 = (((v6673 * v6770) + (v6674 * v6772)) + (v6675 * v6774));
																						var v6785 = bool();
																						var v6786 = false;
																						var v6787 = true;
																						if (!((((v6778 * v6778) + (v6780 * v6780)) + (v6782 * v6782)) == 0f)) {
																							var v6788 = bool();
																							var v6789 = false;
																							if (!(v6784 > 0.48f)) {
																								v6788 = ((v6660 - ((v6675 * (v6774 * v6776)) + ((v6673 * (v6770 * v6776)) + (v6674 * (v6772 * v6776))))) <= v6738);
																								v6789 = true;
																							}
																							v6785 = v6788;
																							v6786 = v6789;
																							v6787 = false;
																						}
																						var v6790 = v6785;
																						var v6791 = v6786;
																						if v6787 {
																							v6790 = (v6784 > 0.95f);
																							v6791 = true;
																						}
																						var v6792 = v6767;
																						var v6793 = v6766;
																						var v6794 = v6765;
																						var v6795 = v6764;
																						var v6796 = v6763;
																						var v6797 = v6762;
																						var v6798 = v6761;
																						var v6799 = v6760;
																						var v6800 = v6759;
																						if v6791 {
																							var v6801 = v6759;
																							var v6802 = v6760;
																							var v6803 = v6761;
																							var v6804 = v6762;
																							var v6805 = v6763;
																							var v6806 = v6764;
																							var v6807 = v6765;
																							var v6808 = v6766;
																							var v6809 = v6767;
																							if (!v6790) {
																								let v6810 = v6759 * 2u;
																								stack[v6810 * 4u + 64u] = bitcast<u32>(v6767);
																								stack[v6810 * 4u + 65u] = bitcast<u32>(v6766);
																								stack[v6810 * 4u + 66u] = bitcast<u32>(v6765);
																								stack[v6810 * 4u + 67u] = bitcast<u32>(v6764);
																								stack[v6810 * 4u + 68u] = bitcast<u32>(v6763);
																								stack[v6810 * 4u + 69u] = bitcast<u32>(v6762);
																								stack[v6810 * 4u + 70u] = bitcast<u32>(v6761);
																								stack[v6810 * 4u + 71u] = v6760;
																								v6801 = (v6759 + 1u);
																								v6802 = v6783;
																								v6803 = v6782;
																								v6804 = v6780;
																								v6805 = v6778;
																								v6806 = v6776;
																								v6807 = v6774;
																								v6808 = v6772;
																								v6809 = v6770;
																							}
																							v6792 = v6809;
																							v6793 = v6808;
																							v6794 = v6807;
																							v6795 = v6806;
																							v6796 = v6805;
																							v6797 = v6804;
																							v6798 = v6803;
																							v6799 = v6802;
																							v6800 = v6801;
																						}
																						let v6811 = (v6758 + 1u);
																						if (v6811 == v5060) {
																							v6749 = v6792;
																							v6750 = v6793;
																							v6751 = v6794;
																							v6752 = v6795;
																							v6753 = v6796;
																							v6754 = v6797;
																							v6755 = v6798;
																							v6756 = v6799;
																							v6757 = v6800;
																							break;
																						}
																						else {
																							v6739 = v6811;
																							v6740 = v6800;
																							v6741 = v6799;
																							v6742 = v6798;
																							v6743 = v6797;
																							v6744 = v6796;
																							v6745 = v6795;
																							v6746 = v6794;
																							v6747 = v6793;
																							v6748 = v6792;
																							continue;
																						}
																					}
																					v6729 = v6757;
																					v6730 = v6756;
																					v6731 = v6755;
																					v6732 = v6754;
																					v6733 = v6753;
																					v6734 = v6752;
																					v6735 = v6751;
																					v6736 = v6750;
																					v6737 = v6749;
																				}
																				v6718 = v6729;
																				v6719 = v6730;
																				v6720 = v6731;
																				v6721 = v6732;
																				v6722 = v6733;
																				v6723 = v6734;
																				v6724 = v6735;
																				v6725 = v6736;
																				v6726 = v6737;
																				v6727 = v6729;
																				v6728 = (v6729 < 4u);
																			}
																			v6642 = v6718;
																			v6643 = v6719;
																			v6644 = v6720;
																			v6645 = v6721;
																			v6646 = v6722;
																			v6647 = v6723;
																			v6648 = v6724;
																			v6649 = v6725;
																			v6650 = v6726;
																			v6651 = v6727;
																			v6652 = v6728;
																		}
																		v6415 = v6642;
																		v6416 = v6643;
																		v6417 = v6644;
																		v6418 = v6645;
																		v6419 = v6646;
																		v6420 = v6647;
																		v6421 = v6648;
																		v6422 = v6649;
																		v6423 = v6650;
																		v6424 = v6651;
																		v6425 = v6652;
																	}
																	v5970 = v6415;
																	v5971 = v6416;
																	v5972 = v6417;
																	v5973 = v6418;
																	v5974 = v6419;
																	v5975 = v6420;
																	v5976 = v6421;
																	v5977 = v6422;
																	v5978 = v6423;
																	v5979 = v6424;
																	v5980 = v6425;
																}
																var v6812 = v5970;
																if v5980 {
																	let v6813 = v5979 * 2u;
																	stack[v6813 * 4u + 64u] = bitcast<u32>(v5978);
																	stack[v6813 * 4u + 65u] = bitcast<u32>(v5977);
																	stack[v6813 * 4u + 66u] = bitcast<u32>(v5976);
																	stack[v6813 * 4u + 67u] = bitcast<u32>(v5975);
																	stack[v6813 * 4u + 68u] = bitcast<u32>(v5974);
																	stack[v6813 * 4u + 69u] = bitcast<u32>(v5973);
																	stack[v6813 * 4u + 70u] = bitcast<u32>(v5972);
																	stack[v6813 * 4u + 71u] = v5971;
																	v6812 = (v5979 + 1u);
																}
																v5841 = v6812;
															}
															var v6814 = v5055;
															var v6815 = v5056;
															var v6816 = v5057;
															var v6817 = v5058;
															if (v5059 == 1u) {
																v6814 = v5602;
																v6815 = v5601;
																v6816 = v5600;
																v6817 = v5598;
															}
															let v6818 = (v5059 + 1u);
															v5603 = v5841;
															v5604 = v6818;
															v5605 = v6817;
															v5606 = v6816;
															v5607 = v6815;
															v5608 = v6814;
															v5609 = (v6818 == 4u);
														}
														if v5609 {
															v5050 = v5603;
															break;
														}
														else {
															v5040 = v5602;
															v5041 = v5601;
															v5042 = v5600;
															v5043 = v5598;
															v5044 = v5608;
															v5045 = v5607;
															v5046 = v5606;
															v5047 = v5605;
															v5048 = v5604;
															v5049 = v5603;
															continue;
														}
													}
													v4966 = v5050;
												}
												v4026 = v4966;
											}
											let v6819 = colliders_[v3651 + 22u];
											let v6820 = colliders_[v3651 + 23u];
											let v6821 = bitcast<f32>(v6820.y);
											let v6822 = bitcast<f32>(v6820.z);
											let v6823 = bitcast<f32>(v6820.w);
											let v6824 = colliders_[v3651 + 21u];
											let v6825 = (v3149 - bitcast<f32>(v6824.w));
											let v6826 = (v3150 - bitcast<f32>(v6819.x));
											let v6827 = (v3151 - bitcast<f32>(v6819.y));
											let v6828 = (bitcast<f32>(v6819.z) + ((v6822 * v6827) - (v6823 * v6826)));
											let v6829 = (bitcast<f32>(v6819.w) + ((v6823 * v6825) - (v6821 * v6827)));
											let v6830 = (bitcast<f32>(v6820.x) + ((v6821 * v6826) - (v6822 * v6825)));
											let v6831 = colliders_[v3651 + 2u];
											let v6832 = (bitcast<f32>(v6831.z) + (sqrt(((v6830 * v6830) + ((v6828 * v6828) + (v6829 * v6829)))) * 2f));
											let v6833 = colliders_[v3651 + 24u];
											let v6834 = (v4017 - (v28 * v6832));
											let v6835 = min(v3647, v6834);
											let v6836 = min(v3649, (v6834 - select(3e+38f, (v125 * v6832), (v6833.w == 4294967295u))));
											let v6837 = (v3646 + 1u);
											if (v6837 == v3638) {
												v3643 = v6835;
												v3644 = v6836;
												v3645 = v4026;
												break;
											}
											else {
												v3639 = v6837;
												v3640 = v6835;
												v3641 = v4026;
												v3642 = v6836;
												continue;
											}
										}
										v3635 = v3643;
										v3636 = v3645;
										v3637 = v3644;
									}
									let v6838 = (v3172 + 8u);
									if (v3176 <= v6838) {
										v3164 = v3635;
										v3165 = v3636;
										v3166 = v3637;
										v3167 = v3177;
										break;
									}
									else {
										v3159 = (v3168 + 4294967288u);
										v3160 = v3637;
										v3161 = v3636;
										v3162 = v3635;
										v3163 = v6838;
										continue;
									}
								}
								let v6839 = select(v3164, min(v3166, v3167), (v3166 > v3144));
								if (v3165 != 0u) {
									let v6840 = (v3165 & 1u);
									var v6841 = 0u;
									var v6842 = true;
									if (v3165 != 1u) {
										let v6843 = (v3165 & 4294967294u);
										let v6844 = v18 + v156 * 2u;
										var v6845 = 0u;
										loop {
											let v6846 = v6845;
											let v6847 = v6846 * 2u;
											let v6848 = v6844 + (v6846 * v19) * 2u;
											let v6849 = stack[v6847 * 4u + 64u];
											let v6850 = stack[v6847 * 4u + 65u];
											let v6851 = stack[v6847 * 4u + 66u];
											let v6852 = stack[v6847 * 4u + 67u];
											let v6853 = stack[v6847 * 4u + 68u];
											let v6854 = stack[v6847 * 4u + 69u];
											let v6855 = stack[v6847 * 4u + 70u];
											let v6856 = stack[v6847 * 4u + 71u];
											contacts_[v6848] = vec4u(v6849, v6850, v6851, v6852);
											let v6857 = (v6846 | 1u);
											let v6858 = v6857 * 2u;
											let v6859 = v6844 + (v6857 * v19) * 2u;
											let v6860 = stack[v6858 * 4u + 64u];
											let v6861 = stack[v6858 * 4u + 65u];
											let v6862 = stack[v6858 * 4u + 66u];
											let v6863 = stack[v6858 * 4u + 67u];
											let v6864 = stack[v6858 * 4u + 68u];
											let v6865 = stack[v6858 * 4u + 69u];
											let v6866 = stack[v6858 * 4u + 70u];
											let v6867 = stack[v6858 * 4u + 71u];
											contacts_[v6848 + 1u] = vec4u(v6853, v6854, v6855, v6856);
											contacts_[v6859] = vec4u(v6860, v6861, v6862, v6863);
											let v6868 = (v6846 + 2u);
											contacts_[v6859 + 1u] = vec4u(v6864, v6865, v6866, v6867);
											if (v6868 == v6843) {
												break;
											}
											else {
												v6845 = v6868;
												continue;
											}
										}
										v6841 = v6843;
										v6842 = (v6840 != 0u);
									}
									if v6842 {
										let v6869 = v6841 * 2u;
										let v6870 = v18 + (v6841 * v19) * 2u;
										let v6871 = v6870 + v156 * 2u;
										let v6872 = stack[v6869 * 4u + 64u];
										let v6873 = stack[v6869 * 4u + 65u];
										let v6874 = stack[v6869 * 4u + 66u];
										let v6875 = stack[v6869 * 4u + 67u];
										let v6876 = stack[v6869 * 4u + 68u];
										let v6877 = stack[v6869 * 4u + 69u];
										let v6878 = stack[v6869 * 4u + 70u];
										let v6879 = stack[v6869 * 4u + 71u];
										contacts_[v6871] = vec4u(v6872, v6873, v6874, v6875);
										contacts_[v6871 + 1u] = vec4u(v6876, v6877, v6878, v6879);
									}
								}
								let v6880 = v16 * 2u + v156;
								nearby_[v6880] = vec2u(v3165, bitcast<u32>(v6839));
								v3143 = false;
							}
							if v3143 {
								let v6881 = v16 * 2u + v156;
								nearby_[v6881] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v6882 = (v154 + v1);
				let v6883 = state_[v7 + 1u];
				if (v6882 >= v6883.y) {
					break;
				}
				else {
					v153 = v6882;
					continue;
				}
			}
		}
	}
}
